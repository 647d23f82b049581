// Skills, commands, subagents and output styles: what the model is told of them, and when their bodies load.

import { isInside } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { DeferredFile, Listing, LoadedFile, RuntimeContext } from '../../project/context';
import type { Project } from '../../project/project';
import type { Definition } from '../../project/symbols';
import { checkReading } from '../../rules/run';
import { stringAt, stringsOf } from '../../syntax/tree';
import { listOf, quote } from '../../words';
import type { Place } from '../format';
import { repositoryRoot } from '../places';
import { lossOf } from './frontmatter-rules/losses';
import { scopeOf } from './memory/path-patterns';
import { isHiddenFromModel, isSlashCommand, ownDescription, settingAt } from './skills/entry';
import { listingBudget, listingEntry, overrideOf } from './skills/listing-entry';
import { compareStrength, mainDefinition, rivalsOf, whyStronger } from './skills/shadowing';
import { subagentKind } from './subagents/kinds';

type Listings = Pick<RuntimeContext, 'loaded' | 'listings' | 'onDemand' | 'skipped'>;

const KINDS = ['skill', 'command', 'subagent', 'plugin-subagent', 'output-style', 'misplaced-component'];

function toolsOf(file: AgentFile): string {
  const names = (key: string): string[] =>
    stringsOf(file.node(key)).flatMap(({ value }) => value.match(/[^\s,(]+(?:\([^)]*\))?/g) ?? []);
  const [granted, removed] = [names('tools').filter((name) => name !== '*'), names('disallowedTools')];
  if (granted.length > 0) return granted.filter((name) => !removed.includes(name)).join(', ') || 'None';
  return removed.length > 0 ? `All tools except ${removed.join(', ')}` : 'All tools';
}

/** Schemas and rules know the faults; an error can also cost just one hook, so its effect is what counts. */
function whyDropped(file: AgentFile): string | undefined {
  const { effect } = lossOf(file);
  return checkReading(file)
    .find(({ message }) => message.startsWith(effect))
    ?.message.replace(/\.$/, '');
}

class Survey {
  readonly loaded: LoadedFile[] = [];
  readonly onDemand: DeferredFile[] = [];
  readonly skipped: DeferredFile[] = [];
  readonly skills: Listing['entries'] = [];
  readonly subagents: Listing['entries'] = [];
  private readonly seen = new Set<string>();

  constructor(
    private readonly project: Project,
    private readonly folder: string,
  ) {}

  add(file: AgentFile): void {
    const { project, folder } = this;
    const { path, place, kind } = file;
    const isActive = this.isActive(place);
    const real = `${kind.id}:${project.files.unlinked(path)}`;
    if ((!isActive && !isInside(folder, place.root)) || place.scope === 'collection' || this.seen.has(real)) return;
    this.seen.add(real);
    const own = mainDefinition(file);
    const refusal = place.neverLoaded ?? (kind === subagentKind ? whyDropped(file) : undefined);
    if (refusal || !own) this.skipped.push({ path, reason: refusal ?? 'it has no name' });
    else if (place.scope === 'plugin')
      this.onDemand.push({ path, reason: `as ${own.name}, where its plugin is enabled` });
    else if (isActive) this.addActive(file, own);
    else if (kind.role === 'skill')
      this.onDemand.push({ path, reason: `listed once Claude reads a file under ${project.display(place.root)}/` });
    else
      this.skipped.push({ path, reason: `it counts only when Claude Code starts in ${project.display(place.root)}/` });
  }

  /** The user's and the managed ones, and those from the start folder up to the repository's root. */
  private isActive({ scope, root }: Pick<Place, 'scope' | 'root'>): boolean {
    if (scope === 'user' || scope === 'managed') return true;
    const top = repositoryRoot(this.folder, this.project);
    return isInside(root, this.folder) && (!top || isInside(top, root));
  }

  private addActive(file: AgentFile, own: Definition): void {
    const { path, kind } = file;
    // Equals are settled by their order on disk, which we take to be that of their names.
    const [winner] = [own, ...rivalsOf(file, own).filter((each) => this.isActive(each))].sort(
      (a, b) => compareStrength(b, a) || (a.path < b.path ? -1 : 1),
    );
    if (winner && winner !== own) {
      const why = compareStrength(winner, own) === 0 ? 'their order on disk decides' : whyStronger(winner, own);
      this.skipped.push({
        path,
        reason: `${this.project.display(winner.path)} has the same name, and ${why}`,
        shadowedBy: winner.path,
      });
    } else if (kind.role === 'subagent') {
      const description = ownDescription(file).replaceAll('\\n', '\n');
      this.subagents.push({ path, name: own.name, text: `- ${own.name}: ${description} (Tools: ${toolsOf(file)})` });
      this.onDemand.push({ path, reason: `when Claude hands work to ${own.name}` });
    } else if (kind.role === 'output-style') {
      const isChosen = stringAt(settingAt(this.project, this.folder, 'outputStyle')) === own.name;
      if (isChosen) this.loaded.push({ path, text: file.text.slice(file.data.bodyStart).trim(), trigger: 'start' });
      else this.onDemand.push({ path, reason: `when "outputStyle" is ${quote(own.name)}` });
    } else this.addInvocable(file, own.name);
  }

  private addInvocable(file: AgentFile, name: string): void {
    const { path } = file;
    const text = listingEntry(file, name, this.folder);
    const globs = file.kind.role === 'skill' ? scopeOf(file.document) : undefined;
    const callers = [
      ...(text || (globs && !isHiddenFromModel(file)) ? ['Claude chooses it'] : []),
      ...(isSlashCommand(file) ? [`you type /${name}`] : []),
    ];
    if (text) this.skills.push({ path, name, text });
    if (overrideOf(this.project, this.folder, name) === 'off')
      this.skipped.push({ path, reason: '"skillOverrides" switches it off' });
    else if (callers.length === 0) this.skipped.push({ path, reason: 'it is hidden from both the model and the user' });
    else
      this.onDemand.push({
        path,
        reason: `when ${listOf(callers)}${globs ? `, once Claude has worked on ${listOf(globs)}` : ''}`,
      });
  }
}

/** For a session that starts in `folder`. */
export function listings(project: Project, folder: string): Listings {
  const survey = new Survey(project, folder);
  for (const path of project.paths()) {
    const reading = project.readings(path).find(({ kind }) => KINDS.some((name) => kind.id === `claude-code/${name}`));
    const file = reading && project.agentFile(path, reading.kind.id);
    if (file) survey.add(file);
  }
  const { loaded, skills, subagents, onDemand, skipped } = survey;
  const all: Listing[] = [
    { title: 'Skills and commands', entries: skills, budget: listingBudget(project, folder) },
    { title: 'Subagents', entries: subagents },
  ];
  return { loaded, listings: all.filter(({ entries }) => entries.length > 0), onDemand, skipped };
}
