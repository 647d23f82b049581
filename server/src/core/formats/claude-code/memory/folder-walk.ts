import { child } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { Project } from '../../../project/project';
import type { Range } from '../../../text';
import { ImportWalk, ruleFiles, type Stop, type Visit } from './import-walk';
import { AGENTS_FILES, LOCAL_MEMORY, SHARED_MEMORY } from './kinds';
import { importsOf } from './targets';

/** A folder's `CLAUDE.md` files with all that they import. */
export function memoryVisits(project: Project, root: string): Visit[] {
  return project.memo.get(`memory-visits:${root}`, () => {
    const walk = new ImportWalk(project);
    return [...SHARED_MEMORY, LOCAL_MEMORY].flatMap((name) => walk.read(child(root, name)));
  });
}

/** The imports that end in a cycle or at the depth limit when all of a folder's instruction files load. */
export function cutImports(project: Project, root: string): Stop[] {
  return project.memo.get(`cut-imports:${root}`, () => {
    const walk = new ImportWalk(project);
    const named = (names: string[]): string[] => names.map((name) => child(root, name));
    const entries = [...named(SHARED_MEMORY), ...ruleFiles(project, root), ...named([LOCAL_MEMORY, ...AGENTS_FILES])];
    for (const path of entries) walk.read(path);
    return walk.stops.filter(
      ({ cause, path }) => cause === 'cycle' || (cause === 'depth' && !walk.seen.has(project.files.realPath(path))),
    );
  });
}

/** Those of a file's own imports that are cut for one cause, each with the files that lead to it, as they are shown. */
export function ownCutImports(
  { project, path, place }: AgentFile,
  cause: Stop['cause'],
): { range: Range; route: string }[] {
  if (importsOf(project, path).length === 0) return [];
  return cutImports(project, place.root).flatMap(({ hops, ...stop }) => {
    const last = hops.at(-1);
    if (stop.cause !== cause || last?.from !== path) return [];
    const route = [...hops.map(({ from }) => from), last.target].map((each) => project.display(each)).join(' → ');
    return { range: last.range, route };
  });
}
