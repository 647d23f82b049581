// OpenCode flattens all its permission settings into one list, in which the last matching rule wins.
import { LiteralIndex } from '../../literal-index';
import { child } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Project } from '../../project/project';
import { type DataNode, entriesOf, isString, type MapEntry, type MapNode, nodeAt, plainValue } from '../../syntax/tree';
import type { Range } from '../../text';
import { folderChain } from '../shared/context';
import { opencodeConfig } from './dialects';

export type Action = 'allow' | 'ask' | 'deny';

export interface Permission {
  /** A wildcard over tool names. */
  tool: string;
  /** A wildcard over commands, paths or names. */
  pattern: string;
  action: Action;
}

export interface WrittenPermission extends Permission {
  path: string;
  range: Range;
  /** Absent for `permission: allow`. */
  source?: { map: MapNode; entry: MapEntry };
}

export const USER_FOLDER = '.config/opencode';
export const CONFIG_NAMES: readonly string[] = ['opencode.json', 'opencode.jsonc'];
/** Tools that the permission `edit` governs. */
export const EDIT_TOOLS: readonly string[] = ['edit', 'write', 'patch'];

function actionOf(node: DataNode | undefined): Action | undefined {
  return isString(node) && /^(?:allow|ask|deny)$/.test(node.value) ? (node.value as Action) : undefined;
}

/** The rules of a configuration or an agent in the order in which they count: `tools` first, then `permission`. */
export function permissionsIn(path: string, holder: DataNode | undefined): WrittenPermission[] {
  const byTool = new Map<string, WrittenPermission[]>();
  const written = (map: DataNode | undefined, entry: MapEntry, rule: Permission): WrittenPermission => ({
    ...rule,
    path,
    range: entry.keyRange,
    source: { map: map as MapNode, entry },
  });
  const [tools, permission] = [nodeAt(holder, 'tools'), nodeAt(holder, 'permission')];
  for (const entry of entriesOf(tools)) {
    const tool = EDIT_TOOLS.includes(entry.key) ? 'edit' : entry.key;
    const isOn = plainValue(entry.value);
    if (typeof isOn === 'boolean')
      byTool.set(tool, [written(tools, entry, { tool, pattern: '*', action: isOn ? 'allow' : 'deny' })]);
  }
  const forAll = actionOf(permission);
  if (permission && forAll) {
    byTool.set('*', [
      { tool: '*', pattern: '*', action: forAll, path, range: { start: permission.start, end: permission.end } },
    ]);
  }
  for (const entry of entriesOf(permission)) {
    const { key: tool, value } = entry;
    const whole = actionOf(value);
    const rules = entriesOf(value).flatMap((inner) => {
      const action = actionOf(inner.value);
      return action ? [written(value, inner, { tool, pattern: inner.key, action })] : [];
    });
    byTool.set(tool, whole ? [written(permission, entry, { tool, pattern: '*', action: whole })] : rules);
  }
  return [...byTool.values()].flat();
}

/** The maps of a file that hold rules: its top level, and in a configuration each agent. */
export function ruleHolders(file: AgentFile): { node: DataNode; isAgent: boolean }[] {
  const { root } = file.data;
  if (!root || file.data.problems.length > 0) return [];
  if (file.kind.role === 'subagent') return [{ node: root, isAgent: true }];
  const agents = ['agent', 'mode'].flatMap((key) => entriesOf(file.node(key)));
  return [{ node: root, isAgent: false }, ...agents.map(({ value }) => ({ node: value, isAgent: true }))];
}

/** The configuration files that exist for a folder, from the weakest to the strongest. */
export function configsFor(project: Project, folder: string): { path: string; root: DataNode | undefined }[] {
  const chain = folder === project.host.home ? [] : folderChain(project, folder);
  return [child(project.host.home, USER_FOLDER), ...chain, ...chain.map((each) => child(each, '.opencode'))]
    .flatMap((each) => CONFIG_NAMES.map((name) => child(each, name)))
    .flatMap((path) => {
      const document = project.files.document(path);
      return document ? [{ path, root: document.read(opencodeConfig).root }] : [];
    });
}

/** The rules that every agent of a folder starts from. */
export function sessionPermissions(project: Project, folder: string): WrittenPermission[] {
  return configsFor(project, folder).flatMap(({ path, root }) => permissionsIn(path, root));
}

/** Matches without backtracking further than the last star. A `*` in the subject is matched only by a `*`. */
function fits(wildcard: string, subject: string): boolean {
  let [at, next, star, resume] = [0, 0, -1, 0];
  while (at < subject.length) {
    const letter = wildcard[next];
    if (letter === '*') [star, resume] = [next++, at];
    else if (letter === subject[at] || (letter === '?' && subject[at] !== '*')) [at, next] = [at + 1, next + 1];
    else if (star < 0) return false;
    else [at, next] = [++resume, star + 1];
  }
  while (wildcard[next] === '*') next++;
  return next === wildcard.length;
}

/** Whether a wildcard matches a text, or all that another wildcard matches. */
export function covers(wildcard: string, subject: string): boolean {
  return fits(wildcard, subject) || (wildcard.endsWith(' *') && fits(wildcard.slice(0, -2), subject));
}

export function overrides(later: Omit<Permission, 'action'>, earlier: Omit<Permission, 'action'>): boolean {
  return covers(later.tool, earlier.tool) && covers(later.pattern, earlier.pattern);
}

/** Answers as `deciding` does, for thousands of rules. */
export class LaterRules<Rule extends Permission> {
  private readonly index = new LiteralIndex<{ rule: Rule; rank: number }>();
  private size = 0;

  constructor(rules: readonly Rule[] = []) {
    for (const rule of [...rules].reverse()) this.add(rule);
  }

  /** Adds a rule that comes before all the others. */
  add(rule: Rule): void {
    this.index.add({ rule, rank: this.size++ }, `${rule.tool}\n${rule.pattern}`.split(/ ?[*?]/));
  }

  /** The last rule that overrides `earlier`. */
  overriding(earlier: Omit<Permission, 'action'>): Rule | undefined {
    return this.index
      .candidatesFor(`${earlier.tool}\n${earlier.pattern}`)
      .filter(({ rule }) => overrides(rule, earlier))
      .sort((a, b) => a.rank - b.rank)[0]?.rule;
  }
}

/** The rule that decides a call; without one it is allowed. */
export function deciding<Rule extends Permission>(
  rules: readonly Rule[],
  tool: string,
  pattern: string,
): Rule | undefined {
  return rules.findLast((rule) => overrides(rule, { tool, pattern }));
}

/** Whether every call of a tool meets this action. */
export function alwaysDecides(rules: readonly Permission[], tool: string, action: unknown): boolean {
  const base = deciding(rules, tool, '*');
  const rest = base ? rules.slice(rules.indexOf(base)) : [];
  return base !== undefined && rest.every((rule) => rule.action === action || !covers(rule.tool, tool));
}

/** A rule as a message names it. */
export function describe({ tool, pattern }: Permission): string {
  return JSON.stringify((pattern === '*' ? tool : `${tool}: ${pattern}`).slice(0, 80));
}

/** Without the rules that a later one always overrides. */
export function effective<Rule extends Permission>(rules: readonly Rule[]): Rule[] {
  const later = new LaterRules<Rule>();
  const kept: Rule[] = [];
  for (const rule of [...rules].reverse()) {
    if (later.overriding(rule)) continue;
    later.add(rule);
    kept.push(rule);
  }
  return kept.reverse();
}
