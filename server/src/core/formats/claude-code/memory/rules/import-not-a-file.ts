import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { reporting } from '../import-faults';
import { IMPORTING_KINDS } from '../kinds';

export const importNotAFile: Rule = {
  id: 'import-not-a-file',
  severity: 'warning',
  summary: 'An import names a folder or a pattern.',
  reason:
    'An import loads one file. Name each file, or move them into `.claude/rules`, which loads as a whole. A ' +
    'source folder named in a sentence is only information.',
  evidence: OBSERVED,
  kinds: IMPORTING_KINDS,
  examples: {
    wrong: { 'CLAUDE.md': '@docs/\n', 'docs/style.md': 'Indent with two spaces.\n' },
    right: { 'CLAUDE.md': '@docs/style.md\n', 'docs/style.md': 'Indent with two spaces.\n' },
  },
  check: reporting('folder'),
};
