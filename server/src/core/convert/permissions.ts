import { describe, isGuard } from './losses';
import type { Decision, Pattern, Permission, Tool, ToolUse } from './model';
import type { Output } from './output';
import { accessOf, isMcp, toolLabel, toolsOverlap } from './tools';
import { WildcardIndex } from './wildcards';

/** The wildcards, with `*` for any text, that together cover at least all that the pattern matches. */
function wildcardsOf(pattern: Pattern): string[] {
  if (pattern.type === 'command')
    return pattern.match === 'prefix' ? [pattern.text, `${pattern.text} *`] : [pattern.text];
  if (pattern.type === 'name') return [pattern.name];
  if (pattern.type === 'domain') return [[...pattern.host.toLowerCase()].reverse().join('')];
  const glob = pattern.glob.toLowerCase().replace(/[?[{\\]/g, '*');
  return [glob, `${glob}/*`];
}

/** What a pattern is about. Patterns of two sorts may always overlap, but for paths in the project and the home folder. */
const SORTS = ['command', 'name', 'domain', 'project', 'home', 'root'];

function toolKey(tool: Tool): string {
  const access = accessOf(tool);
  if (access === 'read' || access === 'write') return access;
  return isMcp(tool) ? `mcp ${toolLabel(tool)}` : toolLabel(tool).replaceAll('*', '');
}

/** Wildcards of which two uses share one if they overlap. One side has to ask for the other sorts too. */
function keysOf({ tool, pattern, picksFrom }: ToolUse, withOtherSorts = false): string[] {
  const key = toolKey(picksFrom ?? tool);
  if (picksFrom || !pattern) return [`${key}\n*`];
  const sort = pattern.type === 'path' ? pattern.base : pattern.type;
  const apart = sort === 'project' || sort === 'home' ? ['project', 'home'] : [sort];
  const others = withOtherSorts ? SORTS.filter((other) => !apart.includes(other)) : [];
  return [
    ...wildcardsOf(pattern).map((wildcard) => `${key}\n${sort}\n${wildcard}`),
    ...others.map((other) => `${key}\n${other}\n*`),
  ];
}

/** Gives the first of the rules that one call could match together with a use. When in doubt it gives one. */
export function overlapFinder<Rule extends ToolUse>(rules: readonly Rule[]): (use: ToolUse) => Rule | undefined {
  const index = new WildcardIndex(rules, keysOf);
  return (use) =>
    index.first(keysOf(use, true), ({ tool }) => !isMcp(tool) || !isMcp(use.tool) || toolsOverlap(tool, use.tool));
}

/** Whether one of the uses covers a command line. Only a rule for the whole shell covers more than a simple command. */
export function surelyApproves(uses: readonly ToolUse[], command: string): boolean {
  return uses.some(({ tool, pattern }) => {
    if (tool !== 'shell' || pattern?.type !== 'command') return tool === 'shell' && !pattern;
    if (pattern.text === command) return true;
    return pattern.match === 'prefix' && command.startsWith(`${pattern.text} `) && !/[;&|<>()`\n]/.test(command);
  });
}

/**
 * Converts rules, the guards first, and returns what `translate` gave for each decision, so that the writer can order
 * them. Where it gives undefined, an allow is reported as dropped and a guard as unenforced; `return out.drop(why)`
 * adds the reason. It calls `out.widen` for an allow that would match more, and `out.lose('unenforced', …)` for a guard
 * that would match less. An allow that overlaps such a guard is withheld.
 */
export function writePermissions<Result>(
  out: Output,
  rules: readonly Permission[],
  translate: (rule: Permission) => Result | undefined,
): Record<Decision, NonNullable<Result>[]> {
  const convert = (decision: Decision, broken: readonly Permission[] = []): NonNullable<Result>[] => {
    const brokenGuardOver = overlapFinder(broken);
    const ofDecision = rules.filter((rule) => rule.decision === decision);
    return out.each(ofDecision, (rule) => {
      const result = translate(rule);
      if (result === undefined) return out.drop();
      const guard = brokenGuardOver(rule);
      if (guard) out.widen(undefined, `it would also allow calls that ${describe(guard)} stops`);
      return result;
    });
  };
  const [deny, ask] = [convert('deny'), convert('ask')];
  const broken = rules.filter((rule) => isGuard(rule) && !out.enforces(rule));
  return { deny, ask, allow: convert('allow', broken) };
}
