// Where imports lead.
import { dirname, isInside, relative, resolve } from '../../../paths';
import type { Project } from '../../../project/project';
import { type Import, type Mention, mentions, scanImports, spellImport, writtenPath } from './imports';

export interface ResolvedImport extends Import {
  target: string;
}

/** Where markup may end a run of text in the middle of a word. */
const POSSIBLE_END = /[*`<[\]]|!\[|\\(?! )|_(?![a-z\d])|(?<![a-z\d])_|$/gi;
const MAX_POSSIBLE_ENDS = 8;

/** The file behind any links, spelt from the project's root or the home folder even if those are links themselves. */
export function realFile(project: Project, path: string): string {
  const real = project.files.realPath(path);
  if (real === path) return path;
  for (const top of [project.root, project.host.home]) {
    const realTop = project.files.realPath(top);
    if (isInside(realTop, real)) return resolve(top, relative(realTop, real));
  }
  return real;
}

/** The folder that a file's relative imports start from. */
export function importBase(project: Project, path: string): string {
  return dirname(realFile(project, path));
}

/** What to write after the `@` to reach `target` from the folder `base`. */
export function importPath(project: Project, base: string, target: string): string {
  const { home } = project.host;
  const leavesProject = isInside(project.root, base) && !isInside(project.root, target);
  return spellImport(leavesProject && isInside(home, target) ? `~/${relative(home, target)}` : relative(base, target));
}

function mayNameFile(project: Project, base: string, { word }: Mention): boolean {
  if (writtenPath(word) === undefined) return false;
  let ends = 0;
  for (const { index } of word.matchAll(POSSIBLE_END)) {
    const written = writtenPath(word.slice(0, index));
    if (written !== undefined && project.files.isFile(project.absolute(written.replaceAll('\\ ', ' '), base)))
      return true;
    if (++ends === MAX_POSSIBLE_ENDS) break;
  }
  return false;
}

/** A file's imports whose target is a file, of any type, in Claude Code's order. */
export function importsOf(project: Project, path: string): readonly ResolvedImport[] {
  return project.memo.get(`imports:${path}`, () => {
    const document = project.files.document(path);
    const candidates = document?.read(mentions) ?? [];
    if (!document || candidates.length === 0) return [];
    const base = importBase(project, path);
    if (!candidates.some((mention) => mayNameFile(project, base, mention))) return [];
    return scanImports(document)
      .map((each) => ({ ...each, target: project.absolute(each.path, base) }))
      .filter(({ target }) => project.files.isFile(target));
  });
}
