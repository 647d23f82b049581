// Files that lie near a place where they would load.
import { basename, child, dirname, isInside, stem } from '../../paths';
import type { Project } from '../../project/project';
import { findFrontmatter } from '../../syntax/frontmatter';
import type { Place } from '../format';
import { holderOf } from '../places';

/** README.md, AGENTS.md, TEMPLATE.md and the like are there for people or for another purpose. */
export function isCompanion(path: string): boolean {
  return /^(?:readme|index|_)/i.test(basename(path)) || /^[A-Z_-]+$/.test(stem(path));
}

export function frontmatterText(path: string, project: Project): string | undefined {
  const text = project.files.document(path)?.text ?? '';
  const block = findFrontmatter(text);
  return block && text.slice(block.range.start, block.range.end);
}

/** Whether one of the files, given from `root`, names this one, so that the model is sent to it on purpose. */
export function isMentioned(path: string, root: string, files: readonly string[], project: Project): boolean {
  return files.some((each) => project.files.document(child(root, each))?.text.includes(basename(path)));
}

/** The names of the Markdown files that the definitions in a folder mention. */
function namesMentionedIn(folder: string, project: Project): Set<string> {
  return project.memo.get(`mentioned-markdown:${folder}`, () => {
    const words = project.files
      .list(folder)
      .map(({ name }) => child(folder, name))
      .filter((path) => path.endsWith('.md') && frontmatterText(path, project) !== undefined)
      .flatMap((path) => project.files.document(path)?.text.split(/[^\p{L}\p{N}_.-]+/u) ?? []);
    return new Set(
      words.map((word) => (word.endsWith('.md.') ? word.slice(0, -1) : word)).filter((word) => word.endsWith('.md')),
    );
  });
}

/**
 * The place of a file among agents. One without frontmatter that an agent beside it names is most likely there to be
 * read by that agent, so that it does not load is only information.
 */
export function amongAgents(path: string, place: Place, project: Project): Place {
  const text = project.files.document(path)?.text ?? '';
  const isMaterial =
    !/^\s*---/.test(text) &&
    !path.endsWith('.agent.md') &&
    !/^(?:name:|description:|You are )/m.test(text.slice(0, 600)) &&
    namesMentionedIn(dirname(path), project).has(basename(path));
  return isMaterial ? { ...place, highestSeverity: 'info' } : place;
}

/** A `locate` for instruction files such as AGENTS.md, which count in any folder of the project but a runtime's own. */
export function instructionsNamed(
  name: string,
  standing: Place['standing'],
): (path: string, project: Project) => Place | undefined {
  return (path, project) => {
    const root = holderOf(path, name);
    if (root === undefined || !isInside(project.root, root)) return undefined;
    return root !== project.root && basename(root).startsWith('.') ? undefined : { root, scope: 'project', standing };
  };
}

/** The first of several `locate`s that claims the path. */
export function firstOf(
  ...locators: ((path: string, project: Project) => Place | undefined)[]
): (path: string, project: Project) => Place | undefined {
  return (path, project) => {
    for (const locate of locators) {
      const place = locate(path, project);
      if (place) return place;
    }
    return undefined;
  };
}

/** Keeps a `locate` to the user's own files, or to a project's. */
export function inScope(
  scope: 'user' | 'project',
  locate: (path: string, project: Project) => Place | undefined,
): (path: string, project: Project) => Place | undefined {
  return (path, project) => {
    const place = locate(path, project);
    return place?.scope === scope ? place : undefined;
  };
}
