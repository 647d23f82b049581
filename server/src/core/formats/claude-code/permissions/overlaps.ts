import { type Change, editChange } from '../../../change';
import { findOverlaps, type Overlap } from '../../../permissions/overlap';
import type { Folders, PlacedRule } from '../../../permissions/policy';
import type { AgentFile } from '../../../project/agent-file';
import type { Project } from '../../../project/project';
import type { Related } from '../../../rules/rule';
import { removeItems } from '../../../syntax/edits';
import { quote } from '../../../words';
import { startFolderOf } from '../folders';
import { settingsSources } from '../settings/sources';
import { foldersOf, sitesOfSource } from './policy';
import { LISTS, SETTINGS_KIND, sitesIn } from './sites';

/** The user's and the managed file serve every project, so none of this one's folders may stand for theirs. */
const ANY_PROJECT = '/\u0001project';

/** A settings file's rules together with those that are always in force beside them. */
export function rulesAround(file: AgentFile): { rules: PlacedRule[]; folders: Folders } {
  const { project, place, path } = file;
  const isGlobal = place.scope === 'user' || place.scope === 'managed';
  const folder = isGlobal ? ANY_PROJECT : startFolderOf(file);
  const sources = settingsSources(project, isGlobal ? project.root : folder).filter(
    ({ scope, isVoid }) => !isVoid && (!isGlobal || scope === 'user' || scope === 'managed'),
  );
  const others = sources
    .filter((source) => source.path !== path)
    .flatMap((source) => sitesOfSource(source, project, folder));
  return { rules: [...others, ...sitesIn(file)], folders: foldersOf(sources, project, folder) };
}

/** A skill's lists are compared only with each other: it may serve projects with other settings. */
export function overlapsIn(file: AgentFile): Map<PlacedRule, Overlap> {
  const sites = sitesIn(file);
  if (file.kind.id !== SETTINGS_KIND || sites.length === 0)
    return findOverlaps(sites, sites, foldersOf([], file.project, startFolderOf(file)));
  const { rules, folders } = file.derive(rulesAround);
  return findOverlaps(rules, sites, folders);
}

/** Names another rule in a message, with its file if that is not `path`. */
export function mention(project: Project, path: string, { rule, source }: PlacedRule): string {
  return quote(rule.text).slice(1, -1) + (source.path === path ? '' : ` in ${project.display(source.path)}`);
}

export function relatedTo({ source, range, rule }: PlacedRule): Related[] {
  return [{ path: source.path, range, message: `The ${rule.list} rule` }];
}

/** Removes the duplicate and covered rules of a settings file, which changes no decision. */
export function tidyPermissions(project: Project, path: string): Change {
  const file = project.agentFile(path, SETTINGS_KIND);
  if (!file || file.data.problems.length > 0) return editChange(path);
  const overlaps = overlapsIn(file);
  const idle = sitesIn(file).filter((site) => overlaps.has(site) && overlaps.get(site)?.kind !== 'overridden');
  const edits = LISTS.flatMap((list) => {
    const sites = idle.filter(({ rule }) => rule.list === list);
    const holder = sites[0]?.holder;
    return holder?.type === 'list' ? removeItems(file.text, holder, ...sites.map(({ node }) => node)) : [];
  });
  return { edits: edits.map((edit) => ({ path, ...edit })), operations: [] };
}
