import type { Rule } from '../../../rules/rule';
import { lineAround } from '../../../text';
import { attachmentOf } from '../attachment';
import { DOCUMENTED } from '../evidence';

export const cursorManualRule: Rule = {
  id: 'cursor-manual-rule',
  severity: 'info',
  summary: 'A Cursor rule has no `alwaysApply`, `globs` or `description`, so it never loads by itself.',
  reason: 'Unlike a rule of Claude Code, it then loads only by `@name`. Write `alwaysApply: false` if that is meant.',
  evidence: DOCUMENTED,
  kinds: ['cursor/rule'],
  examples: {
    wrong: { '.cursor/rules/style.mdc': 'Use tabs.\n' },
    right: { '.cursor/rules/style.mdc': '---\nalwaysApply: true\n---\n\nUse tabs.\n' },
  },
  check(file, report) {
    if (attachmentOf(file).when !== 'mentioned' || /^(?:always_?Apply|paths|applyTo)\s*:/im.test(file.text)) return;
    report({ range: lineAround(file.text, 0), message: 'Cursor loads this rule only when the user names it with @.' });
  },
};
