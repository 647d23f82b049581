import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { ownCutImports } from '../folder-walk';
import { IMPORTING_KINDS } from '../kinds';

export const importCycle: Rule = {
  id: 'import-cycle',
  severity: 'info',
  summary: 'An import leads back to a file that led here.',
  reason: 'Claude Code loads each file once, so a cycle does no harm, and the import that closes it does nothing.',
  evidence: OBSERVED,
  kinds: IMPORTING_KINDS,
  examples: {
    wrong: { 'CLAUDE.md': '@docs/style.md\n', 'docs/style.md': 'See @../CLAUDE.md\n' },
    right: { 'CLAUDE.md': '@docs/style.md\n', 'docs/style.md': 'Indent with two spaces.\n' },
  },
  check(file, report) {
    for (const { range, route } of ownCutImports(file, 'cycle')) {
      report({ range, message: `Claude Code has already loaded this file: the imports form a cycle (${route}).` });
    }
  },
};
