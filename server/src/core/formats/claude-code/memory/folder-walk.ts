import { child } from '../../../paths';
import type { Project } from '../../../project/project';
import { ImportWalk, ruleFiles, type Stop, type Visit } from './import-walk';
import { AGENTS_FILES, LOCAL_MEMORY, SHARED_MEMORY } from './kinds';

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
