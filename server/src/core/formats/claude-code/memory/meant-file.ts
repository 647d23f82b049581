// Guesses which file an import that leads nowhere was meant to name.
import { ancestors, basename, child, dirname, extension, isInside, resolve } from '../../../paths';
import type { Project } from '../../../project/project';
import { nearest } from '../../../words';

export interface Guess {
  target: string;
  /** A clause that says why the written path misses it. */
  cause: string;
  isOtherBase?: boolean;
}

const MAX_FOLDERS = 200;
const NOT_SEARCHED = /^(?:\.(?!claude$).*|node_modules|dist|build|target|vendor)$/;

function inOtherCase(project: Project, path: string): string | undefined {
  if (project.files.exists(path)) return path;
  const folder = dirname(path) === path ? undefined : inOtherCase(project, dirname(path));
  const wanted = basename(path).normalize().toLowerCase();
  const entry = folder && project.files.list(folder).find(({ name }) => name.normalize().toLowerCase() === wanted);
  return folder && entry ? child(folder, entry.name) : undefined;
}

/** The path as it is or with a slip in its spelling, starting from one of the folders above `base`. */
export function fileByPath(project: Project, base: string, path: string): Guess | undefined {
  const target = project.absolute(path, base);
  const guesses: Guess[] = [
    { target: project.absolute(path.replaceAll('\\', '/'), base), cause: 'a backslash ends the path' },
    { target: project.absolute(path.replaceAll('%20', ' '), base), cause: 'a space is written "\\ ", not "%20"' },
    { target: `${target}.md`, cause: 'it does not add an extension' },
    { target: inOtherCase(project, target) ?? target, cause: 'the name is spelt in another case on this disk' },
  ];
  const cause = path.startsWith('/')
    ? 'a leading "/" means the root of the disk, not of the project'
    : `the path starts from this file's folder, ${base === project.root ? "the project's root" : `${project.display(base)}/`}`;
  for (const folder of path.startsWith('~') ? [] : ancestors(base).filter((each) => isInside(project.root, each))) {
    guesses.push({ target: resolve(folder, `./${path.replace(/^(?:\.\.\/)+/, '')}`), cause, isOtherBase: true });
  }
  return guesses.find((guess) => project.files.isFile(guess.target));
}

/** A file beside the missing one with almost its name, or the only one of that name near the top of the project. */
export function fileByName(project: Project, missing: string): string | undefined {
  if (!isInside(project.root, missing)) return undefined;
  const [folder, name] = [dirname(missing), basename(missing)];
  const siblings = project.files
    .list(folder)
    .filter((entry) => entry.type === 'file' && extension(entry.name) === extension(name));
  const near = nearest(
    name,
    siblings.map((entry) => entry.name),
  );
  if (near) return child(folder, near);
  const folders = [project.root];
  const found: string[] = [];
  for (const each of folders) {
    for (const entry of project.files.list(each)) {
      if (entry.type === 'file' && entry.name === name) found.push(child(each, name));
      const isSearched = entry.type === 'folder' && !entry.isLink && !NOT_SEARCHED.test(entry.name);
      if (isSearched && folders.length < MAX_FOLDERS) folders.push(child(each, entry.name));
    }
  }
  return found.length === 1 ? found[0] : undefined;
}
