import { replaceChange } from '../../../../change';
import type { Rule } from '../../../../rules/rule';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { inlineCommands } from '../inline-commands';
import { INVOCABLE_KINDS } from '../kinds';
import { skillWith } from './examples';

/** All control characters but tabs and line breaks. */
const CONTROL = /(?![\t\n]|\r\n)\p{Cc}/u;

export const unprintableInlineCommand: Rule = {
  id: 'unprintable-inline-command',
  severity: 'warning',
  summary: 'An inline command holds a control character, so the skill fails.',
  reason:
    'Claude Code then runs none of the commands of the file, and sends the model nothing. Such characters come with text ' +
    'that is copied from a terminal. Write an escape such as `\\033` in their place.',
  evidence: OBSERVED,
  kinds: INVOCABLE_KINDS,
  examples: { wrong: skillWith('', 'State: !`git status\x1b`'), right: skillWith('', 'State: !`git status`') },
  check(file, report) {
    for (const { command, range: whole } of inlineCommands(file)) {
      const at = command.search(CONTROL);
      if (at < 0) continue;
      const range = span(whole.start + at, whole.start + at + 1);
      const code = command.charCodeAt(at).toString(16).toUpperCase().padStart(4, '0');
      report({
        range,
        message: `Every call of this file fails in Claude Code: the command holds the control character U+${code}.`,
        fixes: [{ title: 'Remove the character', safe: false, change: replaceChange(file.path, range, '') }],
      });
    }
  },
};
