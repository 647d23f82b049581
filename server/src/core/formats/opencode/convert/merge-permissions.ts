// Puts new rules among those that a configuration has, where they neither lift one of those nor are lifted by one.
import type { Output } from '../../../convert/output';
import { mayShareText } from '../../../convert/tools';
import { entriesOf, isString, nodeAt } from '../../../syntax/tree';
import { opencodeConfig } from '../dialects';
import { covers, deciding, describe, effective, type Permission, permissionsIn } from '../permissions';
import { STRICTNESS } from './vocabulary';
import { permissionValue } from './write-permissions';

const isSame = (a: Permission, b: Permission): boolean => a.tool === b.tool && a.pattern === b.pattern;
const isStricter = (a: Permission, b: Permission): boolean => STRICTNESS[a.action] > STRICTNESS[b.action];
const bare = (pattern: string): string => pattern.replace(/ \*$/, '*').replaceAll('?', '*');

function mayOverlap(a: Permission, b: Permission): boolean {
  return mayShareText(a.tool, b.tool) && mayShareText(bare(a.pattern), bare(b.pattern));
}

/** Before the first stricter rule that it could lift, or else last; a tool's rules stay together, its default first. */
function positionFor(rules: readonly Permission[], rule: Permission, isDefault: boolean): number {
  const [first, last] = [
    rules.findIndex(({ tool }) => tool === rule.tool),
    rules.findLastIndex(({ tool }) => tool === rule.tool),
  ];
  const isSpecific = (other: Permission): boolean =>
    first < 0 ? !covers(other.tool, rule.tool) : other.tool === rule.tool && other.pattern !== '*';
  const yieldsTo = rules.findIndex(
    (other) => isSpecific(other) && mayOverlap(other, rule) && (isDefault || isStricter(other, rule)),
  );
  if (yieldsTo >= 0) return first < 0 ? rules.findIndex(({ tool }) => tool === rules[yieldsTo]?.tool) : yieldsTo;
  return first < 0 ? rules.length : last + 1;
}

function merge(
  existing: readonly Permission[],
  defaults: readonly Permission[],
  wanted: readonly Permission[],
): Permission[] {
  const rules = [...existing];
  // What the configuration already says about a whole tool is the user's own choice.
  const missing = defaults.filter((rule) => !deciding(existing, rule.tool, '*'));
  for (const rule of effective([...missing, ...wanted])) {
    const twin = rules.findIndex((other) => isSame(other, rule));
    if (twin < 0)
      rules.splice(
        positionFor(rules, rule, missing.includes(rule) || (rule.pattern === '*' && rule.action !== 'deny')),
        0,
        rule,
      );
    else if (isStricter(rule, rules[twin] as Permission)) rules[twin] = rule;
  }
  return rules;
}

function reportLifted(
  out: Output,
  config: string,
  rules: readonly Permission[],
  wanted: readonly Permission[],
  existing: readonly Permission[],
): void {
  for (const guard of wanted.filter(({ action }) => action !== 'allow')) {
    const after = rules.slice(rules.findIndex((rule) => isSame(rule, guard)) + 1);
    const lifter = after.find(
      (rule) => existing.some((old) => isSame(old, rule)) && isStricter(guard, rule) && mayOverlap(rule, guard),
    );
    if (lifter)
      out.lose(
        'unenforced',
        undefined,
        `In ${config}, ${describe(lifter)} comes after the rule ${describe(guard)}, and wins over it.`,
      );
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
  const written = nodeAt(root, 'permission');
  const all = permissionsIn(config, root);
  const switches = all.filter(({ source }) => source && source.map === nodeAt(root, 'tools'));
  const existing = all.filter((rule) => !switches.includes(rule));
  // A key under `permission` would replace what `tools` says about that tool.
  const isOff = (rule: Permission): boolean => deciding(switches, rule.tool, '*')?.action === 'deny';
  const rules = merge(
    existing,
    defaults.filter((rule) => !isOff(rule)),
    wanted.filter((rule) => !isOff(rule)),
  );
  const changed = rules.filter((rule) => !(existing as Permission[]).includes(rule));
  reportLifted(
    out,
    config,
    rules,
    wanted.filter((rule) => !isOff(rule)),
    existing,
  );
  if (isString(written) && changed.length > 0) out.set(config, ['permission'], permissionValue(rules));
  for (const tool of isString(written) ? [] : new Set(changed.map((rule) => rule.tool))) {
    const own = rules.filter((rule) => rule.tool === tool);
    const present = nodeAt(written, tool);
    const later = (list: Permission[], rule: Permission): Permission | undefined =>
      list.slice(list.indexOf(rule) + 1).find((each) => existing.some((old) => isSame(old, each)));
    if (entriesOf(present).length === 0) {
      out.set(config, ['permission', tool], permissionValue(own)[tool], later(rules, own.at(-1) as Permission)?.tool);
      continue;
    }
    for (const rule of own.filter((each) => changed.includes(each)))
      out.set(config, ['permission', tool, rule.pattern], rule.action, later(own, rule)?.pattern);
  }
  return [...switches, ...rules];
}
