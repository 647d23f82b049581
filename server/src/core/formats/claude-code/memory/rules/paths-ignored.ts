import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { MEMORY } from '../kinds';

export const pathsIgnored: Rule = {
  id: 'paths-ignored',
  severity: 'warning',
  summary: '`paths` is set in a file that always loads.',
  reason: 'Only rules and skills can be limited to files. Move the text into `.claude/rules`.',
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
      message: 'Claude Code loads this file whatever "paths" says: the key works in ".claude/rules".',
    });
  },
};
