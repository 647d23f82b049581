import type { Rule } from '../../../rules/rule';
import { isWellFormed } from '../../../rules/schema-faults';
import { parseShell } from '../../../syntax/shell';
import { type DataNode, isString, itemsOf, nodeAt, stringsOf } from '../../../syntax/tree';
import { span } from '../../../text';
import { OBSERVED } from '../evidence';
import { matches, prefixRules } from '../prefix-rules';

/** Undefined where Codex's plain splitting of words could differ from a shell's. */
function wordsOf(example: DataNode): string[] | undefined {
  if (!isString(example)) return stringsOf(example).map(({ value }) => value);
  if (/[;&|<>()$`#\\={}!\n]/.test(example.value)) return undefined;
  if (!/["']/.test(example.value)) return example.value.trim().split(/[ \t]+/);
  return parseShell(example.value).commands[0]?.words.map(({ value }) => value);
}

export const codexFailingExample: Rule = {
  id: 'codex-failing-example',
  severity: 'error',
  summary: "An example under `match` or `not_match` contradicts its rule's pattern.",
  reason: 'Codex tests the examples each time that it starts, and stops at one that fails.',
  evidence: OBSERVED,
  kinds: ['codex/rules'],
  examples: {
    wrong: {
      '.codex/rules/team.rules':
        'prefix_rule(pattern = ["git", "push"], decision = "prompt", match = ["git -C . push"])\n',
    },
    right: {
      '.codex/rules/team.rules':
        'prefix_rule(pattern = ["git", "push"], decision = "prompt", match = ["git push -f"])\n',
    },
  },
  check(file, report) {
    for (const rule of isWellFormed(file) ? file.derive(prefixRules) : []) {
      for (const key of rule.pattern.length > 0 ? ['match', 'not_match'] : []) {
        for (const example of itemsOf(nodeAt(rule.call, key))) {
          const words = wordsOf(example);
          // Codex may resolve a program's path to its bare name.
          if (!words || /^\/|^\w:/.test(words[0] ?? '') || matches(rule, words) === (key === 'match')) continue;
          report({
            range: span(example.start, example.end),
            message: `Codex does not start: the pattern ${key === 'match' ? 'does not match' : 'matches'} this example.`,
          });
        }
      }
    }
  },
};
