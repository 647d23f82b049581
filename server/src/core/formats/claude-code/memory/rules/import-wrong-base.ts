import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { reporting } from '../import-faults';
import { IMPORTING_KINDS } from '../kinds';

export const importWrongBase: Rule = {
  id: 'import-wrong-base',
  severity: 'warning',
  summary: 'An import is written from the wrong folder.',
  reason:
    'A relative import starts from the folder of the file that holds it (for a link, of its target), not from ' +
    "the project's root. A leading `/` is the root of the disk.",
  evidence: OBSERVED,
  kinds: IMPORTING_KINDS,
  examples: {
    wrong: { '.claude/CLAUDE.md': '@docs/style.md\n', 'docs/style.md': 'Indent with two spaces.\n' },
    right: { '.claude/CLAUDE.md': '@../docs/style.md\n', 'docs/style.md': 'Indent with two spaces.\n' },
  },
  check: reporting('base'),
};
