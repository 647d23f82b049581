import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { reporting } from '../import-faults';
import { IMPORTING_KINDS } from '../kinds';

export const importUnsupportedType: Rule = {
  id: 'import-unsupported-type',
  severity: 'warning',
  summary: 'An import names a type of file that is never imported.',
  reason:
    'Claude Code imports files with no extension or with one from a fixed list. `.mdx`, `.mdc`, `.jsonc`, ' +
    '`.prisma`, `.tf`, images and `.env.example` are not on it. Rename the file, or tell Claude to read it.',
  evidence: OBSERVED,
  kinds: IMPORTING_KINDS,
  examples: {
    wrong: { 'CLAUDE.md': '@schema.prisma\n', 'schema.prisma': 'model User {}\n' },
    right: { 'CLAUDE.md': 'Read `schema.prisma` before changing a model.\n', 'schema.prisma': 'model User {}\n' },
  },
  check: reporting('file-type'),
};
