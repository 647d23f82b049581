import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { reporting } from '../import-faults';
import { IMPORTING_KINDS } from '../kinds';

export const importMalformed: Rule = {
  id: 'import-malformed',
  severity: 'warning',
  summary: 'A file is named after `@` in a way that is not read as an import.',
  reason:
    'The `@` must follow white space or start a run of text. The path must start with an ASCII letter, a ' +
    'digit, `.`, `_`, `-`, `~/` or `/`. It takes no quotes or variables, and a space in it is written `\\ `.',
  evidence: OBSERVED,
  kinds: IMPORTING_KINDS,
  examples: {
    wrong: { 'CLAUDE.md': 'Follow the guide (@docs/style.md).\n', 'docs/style.md': 'Indent with two spaces.\n' },
    right: { 'CLAUDE.md': 'Follow the guide in @docs/style.md.\n', 'docs/style.md': 'Indent with two spaces.\n' },
  },
  check: reporting('syntax'),
};
