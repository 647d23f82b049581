import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { ownCutImports } from '../folder-walk';
import { MAX_HOPS } from '../imports';
import { IMPORTING_KINDS } from '../kinds';

export const importTooDeep: Rule = {
  id: 'import-too-deep',
  severity: 'warning',
  summary: 'An import is more than four hops from the file that starts the chain.',
  reason:
    'Claude Code follows imports depth first and stops after four hops. A file is expanded only where it is ' +
    'first met, so a shorter route further down does not help. Import the file from higher up.',
  evidence: OBSERVED,
  kinds: IMPORTING_KINDS,
  examples: {
    wrong: {
      'CLAUDE.md': '@1.md\n',
      '1.md': '@2.md\n',
      '2.md': '@3.md\n',
      '3.md': '@4.md\n',
      '4.md': '@5.md\n',
      '5.md': 'Indent with two spaces.\n',
    },
    right: {
      'CLAUDE.md': '@1.md\n@5.md\n',
      '1.md': '@2.md\n',
      '2.md': '@3.md\n',
      '3.md': '@4.md\n',
      '4.md': 'Run the tests.\n',
      '5.md': 'Indent with two spaces.\n',
    },
  },
  check(file, report) {
    for (const { range, route } of ownCutImports(file, 'depth')) {
      report({
        range,
        message: `Claude Code loads nothing here: it follows only ${MAX_HOPS} imports in a row (${route}).`,
      });
    }
  },
};
