import { replaceChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { span } from '../../../text';
import { OBSERVED } from '../evidence';
import { importsOf } from '../imports';
import { TASK } from '../kinds';
import { programName } from '../program';

export const markdownAgentAccidentalCommand: Rule = {
  id: 'markdown-agent-accidental-command',
  severity: 'warning',
  summary: 'An exclamation mark that ends a word turns the code span after it into a command.',
  reason:
    'Any `!` directly before a code span runs that code in a shell when the task starts, and a failure stops the task.',
  evidence: OBSERVED,
  kinds: [TASK],
  examples: {
    wrong: { 'tidy.claude.md': 'Never run this!`git clean -fd` loses work.\n' },
    right: { 'tidy.claude.md': 'Never run this! `git clean -fd` loses work.\n' },
  },
  check(file, report) {
    for (const { type, range } of file.derive(importsOf)) {
      if (type !== 'command' || !/\p{L}/u.test(file.text[range.start - 1] ?? '')) continue;
      report({
        range,
        message: `${programName(file)} runs this code in a shell, because "!" stands directly before it.`,
        fixes: [{ title: 'Add a space', safe: false, change: replaceChange(file.path, span(range.start + 1), ' ') }],
      });
    }
  },
};
