import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { cutImports } from '../folder-walk';
import { MAX_HOPS } from '../imports';
import { IMPORTING_KINDS } from '../kinds';
import { importsOf } from '../targets';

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
  check({ project, path, place }, report) {
    if (importsOf(project, path).length === 0) return;
    for (const { cause, hops } of cutImports(project, place.root)) {
      const last = hops.at(-1);
      if (cause !== 'depth' || last?.from !== path) continue;
      const route = [...hops.map(({ from }) => from), last.target].map((each) => project.display(each)).join(' → ');
      report({
        range: last.range,
        message: `Claude Code loads nothing here: it follows only ${MAX_HOPS} imports in a row (${route}).`,
      });
    }
  },
};
