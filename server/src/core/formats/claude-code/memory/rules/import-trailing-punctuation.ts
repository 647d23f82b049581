import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { reporting } from '../import-faults';
import { IMPORTING_KINDS } from '../kinds';

export const importTrailingPunctuation: Rule = {
  id: 'import-trailing-punctuation',
  severity: 'warning',
  summary: 'Punctuation after an import becomes part of its path.',
  reason:
    'A path runs up to white space. Claude Code drops closing punctuation only after `.md`, and never a quote, ' +
    "`'s`, a line number or a full-width mark.",
  evidence: OBSERVED,
  kinds: IMPORTING_KINDS,
  examples: {
    wrong: { 'CLAUDE.md': 'Scripts are in @package.json, so read it.\n', 'package.json': '{}\n' },
    right: { 'CLAUDE.md': 'Scripts are in @package.json so read it.\n', 'package.json': '{}\n' },
  },
  check: reporting('punctuation'),
};
