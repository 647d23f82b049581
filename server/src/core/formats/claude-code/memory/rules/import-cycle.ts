import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { cutImports } from '../folder-walk';
import { IMPORTING_KINDS } from '../kinds';
import { importsOf } from '../targets';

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
  check({ project, path, place }, report) {
    if (importsOf(project, path).length === 0) return;
    for (const { cause, hops } of cutImports(project, place.root)) {
      const last = hops.at(-1);
      if (cause !== 'cycle' || last?.from !== path) continue;
      const route = [...hops.map(({ from }) => from), last.target].map((each) => project.display(each)).join(' → ');
      report({
        range: last.range,
        message: `Claude Code has already loaded this file: the imports form a cycle (${route}).`,
      });
    }
  },
};
