// Skills, commands, subagents and output styles: what the model is told of them, and when their bodies load.

import { dirname, isInside } from '../../paths';
import { writtenTools } from '../../permissions/tool-list';
import type { AgentFile } from '../../project/agent-file';
import type { Listing, RuntimeContext } from '../../project/context';
import type { Project } from '../../project/project';
import type { Definition } from '../../project/symbols';
import { checkReading } from '../../rules/run';
import { nodeAt, plainValue, stringAt } from '../../syntax/tree';
import { listOf, quote } from '../../words';
import type { FileKind, Place } from '../format';
import { holderOf, repositoryRoot } from '../places';
import { lossOf } from './frontmatter-rules/losses';
import { manifestOf, pluginAround } from './plugins/plugin';
import { isHiddenFromModel, isSlashCommand, ownDescription, settingAt } from './skills/entry';
import {
  awaitedPaths,
  countsAgainstBudget,
  entryLength,
  listingBudget,
  listingEntry,
  overrideOf,
} from './skills/listing-entry';
import { compareStrength, mainDefinition, rivalsOf, whyStronger } from './skills/shadowing';
import { subagentKind } from './subagents/kinds';

type Listings = Pick<RuntimeContext, 'loaded' | 'listings' | 'onDemand' | 'skipped'>;

const KINDS = ['skill', 'command', 'subagent', 'plugin-subagent', 'output-style', 'misplaced-component'].map(
  (name) => `claude-code/${name}`,
);

function toolsOf(file: AgentFile): string {
  const names = (key: string): string[] => writtenTools(file.text, file.node(key));
  const [granted, removed] = [names('tools').filter((name) => name !== '*'), names('disallowedTools')];
  if (granted.length > 0) return granted.filter((name) => !removed.includes(name)).join(', ') || 'None';
  return removed.length > 0 ? `All tools except ${removed.join(', ')}` : 'All tools';
}

/** Schemas and rules know the faults; an error can also cost just one hook, so its effect is what counts. */
function whyDropped(file: AgentFile): string | undefined {
  const { effect } = lossOf(file);
  return checkReading(file)
    .find((finding) => finding.effect === effect)
    ?.message.replace(/\.$/, '');
}

/** What becomes of one file. */
type Fate =
  | { state: 'loaded'; text: string }
  | { state: 'onDemand' | 'skipped'; reason: string; shadowedBy?: string; listed?: { name: string; text: string } };

/** The user's and the managed ones, and those from the start folder up to the repository's root. */
function isActive(project: Project, folder: string, { scope, root }: Pick<Place, 'scope' | 'root'>): boolean {
  if (scope === 'user' || scope === 'managed') return true;
  const top = repositoryRoot(folder, project);
  return isInside(root, folder) && (!top || isInside(top, root));
}

/** A plugin directly in the user's or the start folder's `.claude/skills` needs no installing. */
function loadsByItself({ project, place }: AgentFile, folder: string): boolean {
  const holder = place.scope === 'plugin' ? holderOf(dirname(place.root), '.claude/skills') : undefined;
  return (holder === folder || holder === project.host.home) && manifestOf(place.root, project) !== undefined;
}

function selfLoadedFate(file: AgentFile, folder: string, own: Definition): Fate {
  const { project, place } = file;
  const id = `${pluginAround(place.root, project)?.name}@skills-dir`;
  return plainValue(nodeAt(settingAt(project, folder, 'enabledPlugins'), id)) === false
    ? { state: 'skipped', reason: `"enabledPlugins" switches ${quote(id)} off` }
    : activeFate(file, folder, own);
}

function invocableFate(file: AgentFile, folder: string, name: string): Fate {
  if (overrideOf(file.project, folder, name) === 'off')
    return { state: 'skipped', reason: '"skillOverrides" switches it off' };
  const text = listingEntry(file, name, folder);
  const globs = awaitedPaths(file);
  const callers = [
    ...(text || (globs && !isHiddenFromModel(file)) ? ['Claude chooses it'] : []),
    ...(isSlashCommand(file) ? [`you type /${name}`] : []),
  ];
  if (callers.length === 0) return { state: 'skipped', reason: 'it is hidden from both the model and the user' };
  const reason = `when ${listOf(callers)}${globs ? `, once Claude has worked on ${listOf(globs)}` : ''}`;
  return { state: 'onDemand', reason, listed: text ? { name, text } : undefined };
}

function activeFate(file: AgentFile, folder: string, own: Definition): Fate {
  const { project, kind } = file;
  const { name } = own;
  // Equals are settled by their order on disk, which we take to be that of their names.
  const [winner] = [own, ...rivalsOf(file, own).filter((each) => isActive(project, folder, each))].sort(
    (a, b) => compareStrength(b, a) || (a.path < b.path ? -1 : 1),
  );
  if (winner && winner !== own) {
    const why = compareStrength(winner, own) === 0 ? 'their order on disk decides' : whyStronger(winner, own);
    return {
      state: 'skipped',
      reason: `${project.display(winner.path)} has the same name, and ${why}`,
      shadowedBy: winner.path,
    };
  }
  if (kind.role === 'subagent') {
    const text = `- ${name}: ${ownDescription(file).replaceAll('\\n', '\n')} (Tools: ${toolsOf(file)})`;
    return { state: 'onDemand', reason: `when Claude hands work to ${name}`, listed: { name, text } };
  }
  if (kind.role !== 'output-style') return invocableFate(file, folder, name);
  if (stringAt(settingAt(project, folder, 'outputStyle')) !== name)
    return { state: 'onDemand', reason: `when "outputStyle" is ${quote(name)}` };
  return { state: 'loaded', text: file.text.slice(file.data.bodyStart).trim() };
}

function fateOf(file: AgentFile, folder: string): Fate | undefined {
  const { project, place, kind } = file;
  const isSelfLoaded = loadsByItself(file, folder);
  const counts = isSelfLoaded || isActive(project, folder, place);
  if ((!counts && !isInside(folder, place.root)) || place.scope === 'collection') return undefined;
  const own = mainDefinition(file);
  const refusal = place.neverLoaded ?? (kind === subagentKind ? whyDropped(file) : undefined);
  if (refusal || !own) return { state: 'skipped', reason: refusal ?? 'it has no name' };
  if (isSelfLoaded) return selfLoadedFate(file, folder, own);
  if (place.scope === 'plugin') return { state: 'onDemand', reason: `as ${own.name}, where its plugin is enabled` };
  if (counts) return activeFate(file, folder, own);
  const root = project.display(place.root);
  if (kind.role === 'skill') return { state: 'onDemand', reason: `listed once Claude reads a file under ${root}/` };
  return { state: 'skipped', reason: `it counts only when Claude Code starts in ${root}/` };
}

function listedKind(project: Project, path: string): FileKind | undefined {
  return project.readings(path).find(({ kind }) => KINDS.includes(kind.id))?.kind;
}

/** The views ask after every edit, and must not read all the other files again. */
function rememberedFate(project: Project, folder: string, path: string, kind: FileKind): Fate | undefined {
  return project.memo.get(`fate:${folder}:${path}`, () => {
    const file = project.agentFile(path, kind.id);
    return file && project.detach(fateOf(file, folder));
  });
}

export function prepareListings(project: Project, path: string): void {
  const kind = listedKind(project, path);
  if (!kind) return;
  for (const definition of project.definitionsIn(path).filter(countsAgainstBudget)) entryLength(project, definition);
  if (project.isComplete) rememberedFate(project, project.root, path, kind);
}

/** For a session that starts in `folder`. */
export function listings(project: Project, folder: string): Listings {
  const result: Listings = { loaded: [], listings: [], onDemand: [], skipped: [] };
  const skills: Listing = { title: 'Skills and commands', entries: [], budget: listingBudget(project, folder) };
  const subagents: Listing = { title: 'Subagents', entries: [] };
  const seen = new Set<string>();
  for (const path of project.paths()) {
    const kind = listedKind(project, path);
    const fate = kind && rememberedFate(project, folder, path, kind);
    const real = `${kind?.id}:${project.files.unlinked(path)}`;
    if (!fate || seen.has(real)) continue;
    seen.add(real);
    if (fate.state === 'loaded') {
      result.loaded.push({ path, text: fate.text, trigger: 'start' });
      continue;
    }
    result[fate.state].push({ path, reason: fate.reason, ...(fate.shadowedBy && { shadowedBy: fate.shadowedBy }) });
    if (fate.listed) (kind.role === 'subagent' ? subagents : skills).entries.push({ path, ...fate.listed });
  }
  return { ...result, listings: [skills, subagents].filter(({ entries }) => entries.length > 0) };
}
