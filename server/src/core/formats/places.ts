import { child, dirname } from '../paths';
import type { Project } from '../project/project';
import { findFrontmatter } from '../syntax/frontmatter';
import type { Locate, Place } from './format';

export interface Below {
  /** The folder that holds `folder`. */
  root: string;
  /** The path below `folder`. */
  rest: string;
}

/** Splits a path at the innermost `folder`, which may have several parts, as in `.tool/agents`. */
export function below(path: string, folder: string): Below | undefined {
  // Most paths do not hold the folder at all, and this first test builds no string.
  const at = path.includes(folder) ? path.lastIndexOf(`/${folder}/`) : -1;
  return at < 0 ? undefined : { root: path.slice(0, at) || '/', rest: path.slice(at + folder.length + 2) };
}

/** The folder in which `ending`, such as `.tool/settings.json`, leads to the path. */
export function holderOf(path: string, ending: string): string | undefined {
  if (!path.endsWith(ending) || path[path.length - ending.length - 1] !== '/') return undefined;
  return dirname(path.slice(0, path.length - ending.length));
}

/** A project place, or a user place when the root is the home folder. */
export function placeAt(root: string, project: Project, standing: Place['standing'] = 'own'): Place {
  return { root, scope: root === project.host.home ? 'user' : 'project', standing };
}

/**
 * Has a `locate` asked only about paths that hold one of these runs of whole folder or file names, in any letter case.
 * Most kinds then cost nothing for most files.
 */
export function onlyAt(landmarks: readonly string[] | undefined, locate: Locate): Locate {
  return Object.assign((path: string, project: Project) => locate(path, project), { landmarks });
}

/** A `locate` for files with fixed names. */
export function named(endings: readonly string[], standing?: Place['standing']): Locate {
  return onlyAt(endings, (path, project) => {
    for (const ending of endings) {
      const root = holderOf(path, ending);
      if (root !== undefined) return placeAt(root, project, standing);
    }
    return undefined;
  });
}

/** A `locate` for files below a folder; `accepts` sees the path below it. */
export function inside(
  folder: string,
  accepts: (rest: string) => boolean = () => true,
  standing?: Place['standing'],
): Locate {
  return onlyAt([folder], (path, project) => {
    const found = below(path, folder);
    return found && accepts(found.rest) ? placeAt(found.root, project, standing) : undefined;
  });
}

/** The first of several `locate`s that claims the path. */
export function firstOf(...locators: Locate[]): Locate {
  const isAnywhere = locators.some(({ landmarks }) => !landmarks);
  const landmarks = isAnywhere ? undefined : locators.flatMap((locate) => locate.landmarks ?? []);
  return onlyAt(landmarks, (path, project) => {
    for (const locate of locators) {
      const place = locate(path, project);
      if (place) return place;
    }
    return undefined;
  });
}

/** Keeps a `locate` to the user's own files, or to a project's. */
export function inScope(scope: 'user' | 'project', locate: Locate): Locate {
  return onlyAt(locate.landmarks, (path, project) => {
    const place = locate(path, project);
    return place?.scope === scope ? place : undefined;
  });
}

/** The nearest folder, from `folder` upwards, that holds `.git`. */
export function repositoryRoot(folder: string, project: Project): string | undefined {
  return project.memo.get(`repository:${folder}`, () => {
    if (project.files.exists(child(folder, '.git'))) return folder;
    return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder), project);
  });
}

export function frontmatterText(path: string, project: Project): string | undefined {
  const text = project.files.document(path)?.text ?? '';
  const block = findFrontmatter(text);
  return block && text.slice(block.range.start, block.range.end);
}
