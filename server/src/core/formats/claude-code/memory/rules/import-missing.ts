import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { reporting } from '../import-faults';
import { IMPORTING_KINDS } from '../kinds';

export const importMissing: Rule = {
  id: 'import-missing',
  severity: 'warning',
  summary: 'An import names a file that does not exist.',
  reason:
    'Claude Code skips a missing import without a word, even in its debug log. It adds no extension and ' +
    'corrects no letter case. Handles, package names, decorators and files whose path really starts with `@` are not reported, and a missing personal ' +
    'file (`~/…`, `*.local.md`) is only information.',
  evidence: OBSERVED,
  kinds: IMPORTING_KINDS,
  examples: {
    wrong: { 'CLAUDE.md': '@docs/styles.md\n', 'docs/style.md': 'Indent with two spaces.\n' },
    right: { 'CLAUDE.md': '@docs/style.md\n', 'docs/style.md': 'Indent with two spaces.\n' },
  },
  check: reporting('missing'),
};
