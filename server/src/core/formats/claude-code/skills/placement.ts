// Decides once per Markdown file whether it is a skill, a command, a subagent, an output style or a misplaced one.

import { basename, child, dirname, isInside, relative, stem } from '../../../paths';
import type { Project } from '../../../project/project';
import type { Locate, Place } from '../../format';
import { placeAt } from '../../places';
import { amongAgents, isInFolderOfNotes, isReadAsPrompt } from '../../shared/strays';
import { hasOpenClawMetadata, isBundledInSkill, isCollectedSkill, isSkillFile, SKILL_FILE } from '../../skill-places';
import { managedFolder } from '../folders';
import { COMPONENTS, DEFAULT_FOLDERS, type Listed, type Plugin, pluginAround } from '../plugins/plugin';

export type ComponentKind = 'skill' | 'command' | 'subagent' | 'plugin-subagent' | 'output-style' | 'misplaced';

export interface Placement {
  kind: ComponentKind;
  place: Place;
  /** The folder from which the file's path gives its name. */
  top: string;
  /** The name of the plugin that the file is part of. */
  plugin?: string;
}

/** The folders that Claude Code reads, under the spellings that people try. */
const MEANT_FOLDER: Record<string, string> = {
  skill: 'skills',
  command: 'commands',
  agent: 'agents',
  subagents: 'agents',
  'sub-agents': 'agents',
  'output-style': 'output-styles',
  output_styles: 'output-styles',
  outputstyles: 'output-styles',
};

const RESERVED_SKILLS = ['synced', 'anthropic-skills'];

const COMPONENT_FOLDER = /^(.*)\/(\.claude|\.claude-plugin)\/((?:skill|command|(?:sub-?)?agent|output[-_]?style)s?)\//i;
const SUPPORT_FOLDER = /(?:^|\/)(?:_[^/]*|references?|templates?|docs?|examples?|shared|resources|assets|lib)\//i;

function opening(path: string, project: Project): string {
  return project.files.document(path)?.text.slice(0, 2000) ?? '';
}

function hasHeader(path: string, project: Project): boolean {
  return /^\s*---/.test(opening(path, project));
}

function describesItself(path: string, project: Project): boolean {
  return hasHeader(path, project) && /^description:/m.test(opening(path, project));
}

/** A README, a report or reference material that lies among definitions on purpose. */
function isSupport(path: string, top: string, project: Project): boolean {
  const looksIt = /^(?:[Rr]ead[Mm]e|_|[A-Z][A-Z\d_-]+$)/.test(stem(path)) || SUPPORT_FOLDER.test(relative(top, path));
  return looksIt && !(hasHeader(path, project) && /^name:/m.test(opening(path, project)));
}

function misplaced(top: string, place: Place, neverLoaded: string, belongsAt?: string): Placement {
  return { kind: 'misplaced', top, place: { ...place, neverLoaded, ...(belongsAt && { belongsAt }) } };
}

function placeSkill(path: string, top: string, place: Place, project: Project): Placement | undefined {
  const folder = dirname(path);
  const isNamedRight = isSkillFile(path);
  if (isNamedRight && dirname(folder) === top) {
    if (!RESERVED_SKILLS.includes(basename(folder)) || place.scope === 'plugin') return { kind: 'skill', top, place };
    return misplaced(top, place, `the folder name "${basename(folder)}" is reserved`);
  }
  if (folder === top) {
    if (!describesItself(path, project) || isSupport(path, top, project) || /^readme$/i.test(stem(path)))
      return undefined;
    const target = isNamedRight ? undefined : `${top}/${stem(path)}/${SKILL_FILE}`;
    return misplaced(top, place, `a skill is a folder of its own that holds ${SKILL_FILE}`, target);
  }
  if (dirname(folder) === top) {
    const isMeant = [basename(folder), 'skill', 'skills'].includes(stem(path).toLowerCase());
    if (!isMeant || project.files.list(folder).some(({ name }) => name === SKILL_FILE)) return undefined;
    return misplaced(top, place, `a skill's file must be named exactly ${SKILL_FILE}`, child(folder, SKILL_FILE));
  }
  // Claude Code keeps its own copies in there.
  if (isInside(child(top, 'synced'), path)) return undefined;
  // stoa groups skills by profile on purpose, and agora flattens them.
  if (!isNamedRight || isBundledInSkill(path, top, project) || project.files.exists(`${dirname(folder)}/_pokemon.json`))
    return undefined;
  const reason = `it looks for skills only one folder below ${basename(top)}/, not in groups`;
  return misplaced(top, place, reason, `${top}/${basename(folder)}/${SKILL_FILE}`);
}

/** A plugin's `skills` folder that holds a `SKILL.md` is that one skill. */
function placeInOneSkill(path: string, top: string, place: Place): Placement | undefined {
  if (!isSkillFile(path)) return undefined;
  if (dirname(path) === top) return { kind: 'skill', top: dirname(top), place };
  return misplaced(top, place, `with ${SKILL_FILE} directly in it, the plugin's skills folder is that one skill`);
}

function placeCommand(path: string, top: string, place: Place, project: Project): Placement | undefined {
  const folder = dirname(path);
  const isBundled = folder !== top && !isSkillFile(path) && project.files.isFile(child(folder, SKILL_FILE));
  return isBundled ? undefined : { kind: 'command', top, place };
}

function placeIn(folder: string, path: string, top: string, place: Place, project: Project): Placement | undefined {
  if (folder === 'skills') return placeSkill(path, top, place, project);
  if (!path.endsWith('.md')) {
    if (!describesItself(path, project)) return undefined;
    return misplaced(top, place, 'it reads only files that end in ".md"', `${dirname(path)}/${stem(path)}.md`);
  }
  if (folder === 'commands') return placeCommand(path, top, place, project);
  if (folder === 'output-styles') return { kind: 'output-style', top, place };
  if (place.scope === 'plugin') return { kind: 'plugin-subagent', top, place };
  if (isSupport(path, top, project)) return undefined;
  if (isReadAsPrompt(path, top, project) || isInFolderOfNotes(path, top, project))
    return { kind: 'subagent', top, place: { ...place, highestSeverity: 'info' } };
  return { kind: 'subagent', top, place: amongAgents(path, place, project) };
}

function placeInOwnFolder(path: string, match: RegExpExecArray, project: Project): Placement | undefined {
  const [prefix, holder = '', own, written = ''] = match;
  const [root, top] = [holder || '/', prefix.slice(0, -1)];
  const place = placeAt(root, project);
  if (root === managedFolder(project.host)) place.scope = 'managed';
  const folder = MEANT_FOLDER[written.toLowerCase()] ?? written.toLowerCase();
  const found = placeIn(folder, path, top, place, project);
  if (!found || (own === '.claude' && folder === written)) return found;
  const rest = path.slice(prefix.length);
  if (own === '.claude-plugin') {
    return misplaced(top, place, `${folder}/ belongs beside .claude-plugin, not in it`, `${holder}/${folder}/${rest}`);
  }
  return misplaced(top, place, `the folder must be named .claude/${folder}`, `${holder}/.claude/${folder}/${rest}`);
}

function placeListed(path: string, listed: Listed, place: Place, project: Project): Placement | undefined {
  if (!isInside(listed.path, path)) return undefined;
  const folder = dirname(path);
  if (listed.key !== 'skills')
    return placeIn(DEFAULT_FOLDERS[listed.key], path, listed.path === path ? folder : listed.path, place, project);
  const isSkill = isSkillFile(path) && (listed.path === folder || listed.path === dirname(folder));
  return isSkill ? { kind: 'skill', top: dirname(folder), place } : undefined;
}

function placeInPlugin(path: string, plugin: Plugin, project: Project): Placement | undefined {
  const { root } = plugin;
  const place: Place = { root, scope: 'plugin', standing: 'own' };
  for (const listed of plugin.listed) {
    const found = placeListed(path, listed, place, project);
    if (found) return { ...found, plugin: listed.plugin ?? plugin.name };
  }
  if (path === child(root, SKILL_FILE) && !project.files.isFolder(child(root, 'skills')))
    return { kind: 'skill', top: dirname(root), place, plugin: plugin.name };
  const key = COMPONENTS.find((each) => isInside(child(root, DEFAULT_FOLDERS[each]), path));
  if (!key) return undefined;
  const top = child(root, DEFAULT_FOLDERS[key]);
  const isOneSkill = key === 'skills' && project.files.isFile(child(top, SKILL_FILE));
  const found = isOneSkill
    ? placeInOneSkill(path, top, place)
    : placeIn(DEFAULT_FOLDERS[key], path, top, place, project);
  // Where skills are listed one by one, those left out are still a collection for other installers.
  const isPicked = key === 'skills' && plugin.listed.some((each) => each.key === key);
  if (!found || (isPicked && found.kind === 'misplaced')) return undefined;
  if (!plugin.replaced.includes(key)) return { ...found, plugin: plugin.name };
  if (key === 'skills' || !describesItself(path, project)) return undefined;
  return misplaced(top, place, `"${key}" in the plugin's manifest replaces this folder and does not list the file`);
}

function decide(path: string, project: Project): Placement | undefined {
  const own = path.includes('/.claude') ? COMPONENT_FOLDER.exec(path) : null;
  const plugin = pluginAround(dirname(path), project);
  const inPlugin = plugin && placeInPlugin(path, plugin, project);
  // A manifest may point into `.claude`, where the file still counts for the project first.
  if (own && (own[2] === '.claude' || !inPlugin)) {
    const found = placeInOwnFolder(path, own, project);
    if (!inPlugin || (found && found.kind !== 'misplaced')) return found;
  }
  if (inPlugin) return inPlugin;
  if (!isCollectedSkill(path, project) || hasOpenClawMetadata(path, project)) return undefined;
  const place: Place = { root: project.root, scope: 'collection', standing: 'shared', highestSeverity: 'warning' };
  return { kind: 'skill', top: dirname(dirname(path)), place };
}

export function placementOf(path: string, project: Project): Placement | undefined {
  return project.memo.get(`claude-placement:${path}`, () => decide(path, project));
}

/** A `locate` for one of the kinds. */
export function placedAs(kind: ComponentKind): Locate {
  return (path, project) => {
    const placement = placementOf(path, project);
    return placement?.kind === kind ? placement.place : undefined;
  };
}
