// Files that lie near a place where they would load.
import { basename, child, dirname, isInside, stem } from '../../paths';
import type { Project } from '../../project/project';
import { findFrontmatter } from '../../syntax/frontmatter';
import type { Place } from '../format';
import { below, holderOf, placeAt } from '../places';
import { isBundledInSkill, SKILL_FILE } from '../skill-places';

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

/** A skill's file with the wrong letter case, or outside a folder of its own. */
export function straySkill(path: string, folders: readonly string[], project: Project): Place | undefined {
  if (!path.includes('/skill') || path.endsWith(`/${SKILL_FILE}`)) return undefined;
  for (const folder of folders) {
    const found = below(path, folder);
    if (!found) continue;
    const top = child(found.root, folder);
    const place = placeAt(found.root, project);
    if (!found.rest.includes('/')) {
      if (isCompanion(path) || !/^description:/m.test(frontmatterText(path, project) ?? '')) return undefined;
      const belongsAt = `${top}/${stem(path)}/${SKILL_FILE}`;
      return { ...place, neverLoaded: `a skill is a folder that holds ${SKILL_FILE}`, belongsAt };
    }
    if (basename(path).toLowerCase() !== 'skill.md' || isBundledInSkill(path, top, project)) return undefined;
    if (project.files.list(dirname(path)).some(({ name }) => name === SKILL_FILE)) return undefined;
    return {
      ...place,
      neverLoaded: `the name must be exactly ${SKILL_FILE}`,
      belongsAt: child(dirname(path), SKILL_FILE),
    };
  }
  return undefined;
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
