import { addTo } from '../../../../groups';
import type { Project } from '../../../../project/project';
import type { Related, Rule } from '../../../../rules/rule';
import { count } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { cutImports } from '../folder-walk';
import { importFaults } from '../import-faults';
import { type Hop, ImportWalk } from '../import-walk';
import { ENTRY_KINDS } from '../kinds';
import { importsOf } from '../targets';

function isOurs(project: Project, path: string): boolean {
  return project.mayShow(path) && !project.config.ignores(project.relative(path));
}

export const importChainBroken: Rule = {
  id: 'import-chain-broken',
  severity: 'warning',
  summary: 'An imported file has an import of its own that loads nothing.',
  reason:
    'The break is reported where it is, and also on the line that starts the chain, because imported files are ' +
    'rarely open.',
  evidence: OBSERVED,
  kinds: ENTRY_KINDS,
  examples: {
    wrong: {
      'CLAUDE.md': '@docs/index.md\n',
      'docs/index.md': '@docs/style.md\n',
      'docs/style.md': 'Indent with two spaces.\n',
    },
    right: {
      'CLAUDE.md': '@docs/index.md\n',
      'docs/index.md': '@style.md\n',
      'docs/style.md': 'Indent with two spaces.\n',
    },
  },
  check({ project, path, place }, report) {
    if (importsOf(project, path).length === 0) return;
    const visits = new ImportWalk(project)
      .read(path)
      .filter((visit) => visit.hops.length > 0 && isOurs(project, visit.path));
    const cuts = cutImports(project, place.root).filter(
      ({ cause, hops }) => cause === 'depth' && hops[0]?.from === path,
    );
    const breaks = new Map<Hop, Related[]>();
    const add = (first: Hop, related: Related): void => {
      const known = [...breaks.keys()].find(({ at }) => at === first.at) ?? first;
      addTo(breaks, known, related);
    };
    for (const visit of visits) {
      for (const { range, message, severity } of importFaults(project, visit.path)) {
        if (severity !== 'info') add(visit.hops[0] as Hop, { path: visit.path, range, message });
      }
    }
    for (const { hops } of cuts) {
      const { from, range } = hops.at(-1) as Hop;
      add(hops[0] as Hop, { path: from, range, message: 'Claude Code stops here: the chain is too long.' });
    }
    for (const [{ range }, related] of breaks) {
      const first = related[0] as Related;
      const line = (project.files.document(first.path)?.lines.positionAt(first.range.start).line ?? 0) + 1;
      const where = `${related.length > 1 ? 'first ' : ''}at ${project.display(first.path)}:${line}`;
      const message = `Claude Code loads this file but not ${count(related.length, 'import')} further down, ${where}.`;
      report({ range, message, related });
    }
  },
};
