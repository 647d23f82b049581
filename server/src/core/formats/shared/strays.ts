// Files that lie in a runtime's folder where it never looks.
import { basename, child, dirname, extension, isInside, relative, stem } from '../../paths';
import { AgentFile } from '../../project/agent-file';
import type { Project } from '../../project/project';
import { checkReading } from '../../rules/run';
import type { Place } from '../format';
import { below, placeAt } from '../places';
import { isBundledInSkill, SKILL_FILE } from '../skill-places';
import { frontmatterText } from './stray-files';

/** Whether Markdown looks like a definition rather than notes, a template or a README. */
export function hasDescription(path: string, project: Project): boolean {
  return /^description:/m.test(frontmatterText(path, project) ?? '');
}

/** Whether a folder belongs to a skill or a tool, so that no session starts in it. */
export function isNoWorkingFolder(folder: string, project: Project): boolean {
  if (folder === project.root || !isInside(project.root, folder)) return false;
  return /(?:^|\/)\.\w+(?:$|\/skills\/)/.test(relative(project.root, folder));
}

/** A skill that is a loose Markdown file, has its name in the wrong case, or lies deeper than `depth` folders. */
export function straySkill(
  path: string,
  project: Project,
  folder: string,
  depth: number,
  standing: Place['standing'],
): Place | undefined {
  const found = extension(path) === '.md' ? below(path, folder) : undefined;
  if (!found) return undefined;
  const top = child(found.root, folder);
  const levels = found.rest.split('/').length - 1;
  const name = basename(path);
  const stray = (neverLoaded: string, belongsAt: string): Place => ({
    ...placeAt(found.root, project, standing),
    neverLoaded,
    belongsAt,
  });
  if (levels === 0) {
    if (/^(?:skill|readme|index)\.md$/i.test(name) || !hasDescription(path, project)) return undefined;
    return stray(`a skill is a folder that holds ${SKILL_FILE}`, `${top}/${stem(path)}/${SKILL_FILE}`);
  }
  if (
    name.toLowerCase() !== 'skill.md' ||
    (name === SKILL_FILE && levels <= depth) ||
    isBundledInSkill(path, top, project)
  )
    return undefined;
  if (name === SKILL_FILE) {
    const neverLoaded = `it looks for skills only ${depth === 1 ? 'one folder' : `${depth} folders`} deep`;
    return { ...placeAt(found.root, project, standing), neverLoaded };
  }
  const isBeside = project.files.list(dirname(path)).some((entry) => entry.name === SKILL_FILE);
  return isBeside ? undefined : stray(`the name must be exactly ${SKILL_FILE}`, child(dirname(path), SKILL_FILE));
}

/** As `straySkill`, for a runtime's own folders that it searches to any depth. */
export function straySkillIn(path: string, project: Project, folders: readonly string[]): Place | undefined {
  if (!path.includes('/skill')) return undefined;
  return folders.map((folder) => straySkill(path, project, folder, Infinity, 'own')).find(Boolean);
}

/** Why the runtime drops a file, by its first error. */
export function refusalOf(file: AgentFile): string | undefined {
  return file.derive(firstError);
}

/** The question is about this runtime, whether or not the project proves its use. */
function firstError({ project, path, document, format, kind, place }: AgentFile): string | undefined {
  return checkReading(new AgentFile(project, path, document, { format, kind, place: { ...place, standing: 'own' } }))
    .find(({ severity }) => severity === 'error')
    ?.message.replace(/\.$/, '');
}
