import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { MEMORY } from '../kinds';
import { isNarrowed } from '../path-patterns';

export const pathsIgnored: Rule = {
  id: 'paths-ignored',
  severity: 'warning',
  summary: '`paths` is set in a file that always loads.',
  reason:
    'Only rules and skills can be limited to files. Move the text into `.claude/rules`.' +
    ' With `paths` that match every file, it is information.',
  evidence: OBSERVED,
  kinds: [MEMORY],
  examples: {
    wrong: { 'CLAUDE.md': '---\npaths:\n  - "src/**"\n---\n\nValidate input.\n' },
    right: { '.claude/rules/api.md': '---\npaths:\n  - "src/**"\n---\n\nValidate input.\n' },
  },
  check(file, report) {
    const entry = file.entry('paths');
    if (!entry) return;
    report({
      range: entry.keyRange,
      severity: isNarrowed(file.document) ? 'warning' : 'info',
      message: 'Claude Code loads this file whatever "paths" says: the key works in ".claude/rules".',
    });
  },
};
