// Puts new rules among those that a configuration has, where they neither lift one of those nor are lifted by one.
import type { Output } from '../../../convert/output';
import { addTo } from '../../../groups';
import { entriesOf, isString, nodeAt } from '../../../syntax/tree';
import { opencodeConfig } from '../dialects';
import { covers, describe, effective, LaterRules, type Permission, permissionsIn } from '../permissions';
import { ACTIONS, laxerThan, Overlaps, stricterThan } from './overlaps';
import { permissionValue } from './write-permissions';

interface Placed extends Permission {
  /** The rules that the configuration has stand at whole numbers, and the new ones between those. */
  position: number;
  isChanged: boolean;
}

const idOf = ({ tool, pattern }: Permission): string => `${tool}\n${pattern}`;
const wasThere = ({ position }: Placed): boolean => Number.isInteger(position);

function byTool(rules: readonly Placed[]): Map<string, Placed[]> {
  const groups = new Map<string, Placed[]>();
  for (const rule of rules) addTo(groups, rule.tool, rule);
  return groups;
}

/** Before the first stricter rule that it could lift, or else last; a tool's rules stay together, its default first. */
function positionsAmong(existing: readonly Placed[]): (rule: Permission, isDefault: boolean) => number {
  const [groups, overlaps] = [byTool(existing), new Overlaps(existing)];
  return (rule, isDefault) => {
    const last = groups.get(rule.tool)?.at(-1);
    const yieldsTo = overlaps.first(rule, isDefault ? ACTIONS : stricterThan(rule), (other) =>
      last ? other.tool === rule.tool && other.pattern !== '*' : !covers(other.tool, rule.tool),
    );
    if (last) return yieldsTo ? yieldsTo.position - 0.25 : last.position + 0.25;
    return ((yieldsTo && groups.get(yieldsTo.tool)?.[0]?.position) ?? existing.length) - 0.5;
  };
}

function merge(old: readonly Permission[], defaults: readonly Permission[], wanted: readonly Permission[]): Placed[] {
  const existing = old.map((rule, position): Placed => ({ ...rule, position, isChanged: false }));
  const twins = new Map(existing.map((rule) => [idOf(rule), rule]));
  const deciding = new LaterRules(old);
  // What the configuration already says about a whole tool is the user's own choice.
  const missing = new Set(defaults.filter((rule) => !deciding.overriding(rule)));
  const rules = effective([...missing, ...wanted]);
  for (const rule of rules) {
    const twin = twins.get(idOf(rule));
    if (twin && stricterThan(twin).includes(rule.action)) Object.assign(twin, { action: rule.action, isChanged: true });
  }
  const positionFor = positionsAmong(existing);
  const added: Placed[] = [];
  /** By tool, the position of the next new rule. A rule that came after that one could lift it. */
  const bounds = new Map<string, number>();
  for (const rule of rules.filter((each) => !twins.has(idOf(each))).reverse()) {
    const own = positionFor(rule, missing.has(rule) || (rule.pattern === '*' && rule.action !== 'deny'));
    const position = Math.min(own, bounds.get(rule.tool) ?? own);
    bounds.set(rule.tool, position);
    added.push({ ...rule, position, isChanged: true });
  }
  const ordered = [...existing, ...added.reverse()].sort((a, b) => a.position - b.position);
  return [...byTool(ordered).values()].flat();
}

function reportLifted(out: Output, config: string, rules: readonly Placed[], wanted: readonly Permission[]): void {
  const ranks = new Map(rules.map((rule, rank) => [idOf(rule), rank]));
  const rankOf = (rule: Permission): number => ranks.get(idOf(rule)) ?? rules.length;
  const lastFirst = new Overlaps(rules.filter(wasThere).reverse());
  for (const guard of wanted) {
    const lifter = lastFirst.first(guard, laxerThan(guard));
    if (!lifter || rankOf(lifter) <= rankOf(guard)) continue;
    const message = `In ${config}, ${describe(lifter)} comes after the rule ${describe(guard)}, and wins over it.`;
    out.lose('unenforced', undefined, message);
  }
}

/** For each rule, the next that the configuration has. */
function successorsIn(rules: readonly Placed[]): Map<Placed | undefined, Placed | undefined> {
  const successors = new Map<Placed | undefined, Placed | undefined>();
  let next: Placed | undefined;
  for (const rule of [...rules].reverse()) {
    successors.set(rule, next);
    if (wasThere(rule)) next = rule;
  }
  return successors;
}

/** `detailed` names the tools for which the configuration has a map of patterns. */
function writeChanges(out: Output, config: string, rules: readonly Placed[], detailed: ReadonlySet<string>): void {
  const successors = successorsIn(rules);
  for (const [tool, own] of byTool(rules)) {
    const changed = own.filter(({ isChanged }) => isChanged);
    if (changed.length > 0 && !detailed.has(tool))
      out.set(config, ['permission', tool], permissionValue(own)[tool], successors.get(own.at(-1))?.tool);
    for (const rule of detailed.has(tool) ? changed : []) {
      const next = successors.get(rule);
      out.set(config, ['permission', tool, rule.pattern], rule.action, next?.tool === tool ? next.pattern : undefined);
    }
  }
}

/** Writes the rules into `config`, and returns all that then hold there. */
export function mergePermissions(
  out: Output,
  config: string,
  defaults: readonly Permission[],
  wanted: readonly Permission[],
): Permission[] {
  const root = out.project.files.document(out.absolute(config))?.read(opencodeConfig).root;
  const [written, tools] = [nodeAt(root, 'permission'), nodeAt(root, 'tools')];
  const all = permissionsIn(config, root);
  const switches = new Set(all.filter(({ source }) => source && source.map === tools));
  const existing = all.filter((rule) => !switches.has(rule));
  // A key under `permission` would replace what `tools` says about that tool.
  const switched = new LaterRules([...switches]);
  const isOn = ({ tool }: Permission): boolean => switched.overriding({ tool, pattern: '*' })?.action !== 'deny';
  const rules = merge(existing, defaults.filter(isOn), wanted.filter(isOn));
  reportLifted(out, config, rules, wanted.filter(isOn));
  const detailed = entriesOf(written).flatMap(({ key, value }) => (entriesOf(value).length > 0 ? key : []));
  if (!isString(written)) writeChanges(out, config, rules, new Set(detailed));
  else if (rules.some(({ isChanged }) => isChanged)) out.set(config, ['permission'], permissionValue(rules));
  return [...switches, ...rules];
}
