import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { reporting } from '../import-faults';
import { IMPORTING_KINDS } from '../kinds';

export const importInHtml: Rule = {
  id: 'import-in-html',
  severity: 'warning',
  summary: 'An import stands in an HTML block, where it is not read.',
  reason:
    'In Markdown, the lines right under a tag such as `<important>` are HTML up to the next blank line. Claude ' +
    'Code sends them, but looks for no imports there.',
  evidence: OBSERVED,
  kinds: IMPORTING_KINDS,
  examples: {
    wrong: { 'CLAUDE.md': '<important>\n@docs/style.md\n</important>\n', 'docs/style.md': 'Indent with two spaces.\n' },
    right: {
      'CLAUDE.md': '<important>\n\n@docs/style.md\n\n</important>\n',
      'docs/style.md': 'Indent with two spaces.\n',
    },
  },
  check: reporting('html'),
};
