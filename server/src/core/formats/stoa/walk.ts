// How agora finds skills and profiles below `.claude/skills`.
import { addTo } from '../../groups';
import { basename, child } from '../../paths';
import type { Project } from '../../project/project';
import { SKILL_FILE } from '../skill-places';

export const SKILLS_FOLDER = '.claude/skills';
export const PROFILE_FILE = '_pokemon.json';

function skillFolders(folder: string, project: Project): string[] {
  const entries = project.files.list(folder).filter(({ isLink }) => !isLink);
  if (entries.some(({ name, type }) => name === SKILL_FILE && type === 'file')) return [folder];
  return entries
    .filter(({ name, type }) => type === 'folder' && !name.startsWith('.'))
    .flatMap(({ name }) => skillFolders(child(folder, name), project));
}

/** The folders of each skill name, in the order of the walk; the last one wins. Links and dot folders are skipped. */
export function walkSkills(root: string, project: Project): ReadonlyMap<string, readonly string[]> {
  return project.memo.get(`stoa-walk:${root}`, () => {
    const byName = new Map<string, string[]>();
    for (const folder of skillFolders(child(root, SKILLS_FOLDER), project)) addTo(byName, basename(folder), folder);
    return byName;
  });
}

/** The file of the first profile of the project at `root`. */
export function firstProfile(root: string, project: Project): string | undefined {
  return project.memo.get(`stoa-first-profile:${root}`, () => {
    const top = child(root, SKILLS_FOLDER);
    const files = project.files.list(top).map(({ name }) => `${top}/${name}/${PROFILE_FILE}`);
    return files.find((path) => project.files.isFile(path));
  });
}

/** All that agora bundles with a skill: every regular file, hidden ones too. */
export function bundledFiles(folder: string, project: Project): string[] {
  return project.files.list(folder).flatMap(({ name, type, isLink }) => {
    if (isLink) return [];
    if (type === 'folder') return bundledFiles(child(folder, name), project);
    return type === 'file' ? child(folder, name) : [];
  });
}
