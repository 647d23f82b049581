import { changeTo } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { rangeInString } from '../../../syntax/tree';
import { hookGroups, matcherWords } from '../../shared/hooks/groups';
import { OBSERVED } from '../evidence';

const OWN_NAMES = new Map([
  ['Bash', 'bash'],
  ['Read', 'view'],
  ['Write', 'create'],
  ['Edit', 'edit'],
  ['Grep', 'grep'],
  ['Glob', 'glob'],
  ['WebFetch', 'web_fetch'],
]);

export const copilotDeadMatcher: Rule = {
  id: 'copilot-dead-matcher',
  severity: 'warning',
  summary: "A matcher under one of Copilot's own events uses Claude Code's name for a tool.",
  reason: "Under `PreToolUse` both names work. Under `preToolUse` only Copilot's do: `bash`, `view`, `create`, `edit`.",
  evidence: OBSERVED,
  kinds: ['copilot/hooks', 'copilot/settings'],
  examples: {
    wrong: {
      '.github/hooks/guard.json': '{ "hooks": { "preToolUse": [{ "matcher": "Bash", "bash": "make guard" }] } }\n',
    },
    right: {
      '.github/hooks/guard.json': '{ "hooks": { "preToolUse": [{ "matcher": "bash", "bash": "make guard" }] } }\n',
    },
  },
  check(file, report) {
    for (const { event, matcher } of file.derive(hookGroups)) {
      if (!matcher || !/^(?:pre|post)ToolUse$/.test(event)) continue;
      const words = matcherWords(matcher.value);
      for (const { word, at } of words) {
        const use = OWN_NAMES.get(word);
        if (!use || words.some((other) => other.word === use)) continue;
        const range = rangeInString(file.text, matcher, at, at + word.length);
        report({
          range,
          message: `Copilot does not run this hook for "${word}": under "${event}" the tool is "${use}".`,
          fixes: [changeTo(file.path, range, use)],
        });
      }
    }
  },
};
