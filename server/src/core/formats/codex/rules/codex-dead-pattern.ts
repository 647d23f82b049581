import { editChange, replaceChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Problem, Rule } from '../../../rules/rule';
import { removeItems } from '../../../syntax/edits';
import { type ListNode, nodeAt, type StringNode } from '../../../syntax/tree';
import { span } from '../../../text';
import { quote } from '../../../words';
import { OBSERVED } from '../evidence';
import { prefixRules } from '../prefix-rules';

function faultOf(file: AgentFile, pattern: ListNode, word: StringNode, position: number): Problem | undefined {
  const range = span(word.start, word.end);
  const isAlone = pattern.items[position] === word;
  if (position === 0 && /^[\w.-]+( +\S+)+$/.test(word.value)) {
    const words = word.value.split(/ +/).map((each) => JSON.stringify(each));
    const fixes = [
      { title: 'Split into words', safe: false, change: replaceChange(file.path, range, words.join(', ')) },
    ];
    return {
      range,
      message: `This never matches in Codex: it is compared with the program's name alone, and each word needs an item of its own.`,
      fixes: isAlone ? fixes : [],
    };
  }
  // A lone `*` after `rm -rf` or `git add` may be meant as it is typed, so only a star on a word counts there.
  const isGlob =
    /^[\w:-]+\*$/.test(word.value) || (word.value === '*' && (position === 0 || position < pattern.items.length - 1));
  if (isGlob)
    return { range, message: `Codex has no wildcards: this matches only the characters ${quote(word.value)}.` };
  if (word.value !== '*' || !isAlone || pattern.items.length !== 2) return undefined;
  const change = editChange(file.path, ...removeItems(file.text, pattern, word));
  return {
    range,
    message: 'Codex has no wildcards: this matches only a typed "*". A pattern already covers all that follows it.',
    fixes: [{ title: 'Remove the "*"', safe: false, change }],
  };
}

export const codexDeadPattern: Rule = {
  id: 'codex-dead-pattern',
  severity: 'warning',
  summary: 'A command pattern holds a wildcard, or several words in one item.',
  reason: 'Codex compares whole, literal words. `["npm test"]` never matches `npm test`, and `"test*"` is no glob.',
  evidence: OBSERVED,
  kinds: ['codex/rules'],
  examples: {
    wrong: { '.codex/rules/team.rules': 'prefix_rule(pattern = ["git push"], decision = "forbidden")\n' },
    right: { '.codex/rules/team.rules': 'prefix_rule(pattern = ["git", "push"], decision = "forbidden")\n' },
  },
  check(file, report) {
    for (const { call, pattern } of file.derive(prefixRules)) {
      for (const [position, words] of pattern.entries()) {
        for (const word of words) {
          const fault = faultOf(file, nodeAt(call, 'pattern') as ListNode, word, position);
          if (fault) report(fault);
        }
      }
    }
  },
};
