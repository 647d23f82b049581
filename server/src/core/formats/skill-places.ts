// Most runtimes keep a skill as NAME/SKILL.md. They differ in the folder, the depth and what gives the name.

import { basename, child, dirname, isInside, relative } from '../paths';
import type { AgentFile } from '../project/agent-file';
import type { Project } from '../project/project';
import type { Declaration } from '../project/symbols';
import type { Locate, Place } from './format';
import { below, frontmatterText, onlyAt, placeAt } from './places';
import { namedByKey } from './shared/names';

export const SKILL_FILE = 'SKILL.md';

const SKILL_ENDING = `/${SKILL_FILE}`;

export function isSkillFile(path: string): boolean {
  return path.endsWith(SKILL_ENDING);
}

export function skillFolderName(path: string): string {
  return basename(dirname(path));
}

export interface SkillFolderOptions {
  standing?: Place['standing'];
  /** How many folders may lie between the skills folder and `SKILL.md`: by default 1, or `Infinity` for any grouping. */
  depth?: number;
}

/** A `locate` for the skills below a folder such as `.tool/skills`. */
export function skillsIn(folder: string, { standing, depth = 1 }: SkillFolderOptions = {}): Locate {
  return onlyAt([folder], (path, project) => {
    const found = isSkillFile(path) ? below(path, folder) : undefined;
    const levels = found ? found.rest.split('/').length - 1 : 0;
    return found && levels >= 1 && levels <= depth ? placeAt(found.root, project, standing) : undefined;
  });
}

/** For runtimes that call a skill by its `name`, and by its folder only when it has none. */
export function skillNamedByKey(file: AgentFile): Declaration[] {
  return namedByKey(file, 'skill', skillFolderName(file.path), 'folder');
}

/** For runtimes that call a skill by its folder; a `name` that differs is a second name. */
export function skillNamedByFolder(file: AgentFile): Declaration[] {
  const [byKey] = skillNamedByKey(file) as [Declaration];
  if (byKey.carriedBy) return [byKey];
  return [
    { symbol: 'skill', name: skillFolderName(file.path), carriedBy: 'folder' },
    { ...byKey, isAlias: true },
  ];
}

/** Whether a folder strictly between `top` and the file's own folder holds a skill, which then bundles the file. */
export function isBundledInSkill(path: string, top: string, project: Project): boolean {
  for (let folder = dirname(dirname(path)); folder !== top && isInside(top, folder); folder = dirname(folder)) {
    if (project.files.isFile(child(folder, SKILL_FILE))) return true;
  }
  return false;
}

/** A `SKILL.md` in no hidden folder, and so in no runtime's: it is kept there to be installed elsewhere. */
export function isCollectedSkill(path: string, project: Project): boolean {
  if (!isSkillFile(path)) return false;
  if (/(?:^|\/)\.(?!\.\/|curated\/|experimental\/|system\/)/.test(relative(project.root, path))) return false;
  return !project.formats.some(({ folders }) => folders.some((folder) => path.includes(`/${folder}/skills/`)));
}

/** Whether the frontmatter has a section for OpenClaw under `metadata`, by its present or a former name. */
export function hasOpenClawMetadata(path: string, project: Project): boolean {
  const yaml = frontmatterText(path, project) ?? '';
  const start = yaml.search(/^metadata:/m);
  return start >= 0 && /[\s{,]["']?(?:openclaw|clawdbot|moltbot)["']?[ \t]*:/.test(yaml.slice(start));
}
