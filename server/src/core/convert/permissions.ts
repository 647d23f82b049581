import { describe, isGuard } from './losses';
import type { Decision, Pattern, Permission, ToolUse } from './model';
import type { Output } from './output';
import { accessOf, mayShareText, toolsOverlap } from './tools';

/** The wildcards, with `*` for any text, that together cover at least all that the pattern matches. */
function wildcardsOf(pattern: Pattern): string[] {
  if (pattern.type === 'command')
    return pattern.match === 'prefix' ? [pattern.text, `${pattern.text} *`] : [pattern.text];
  if (pattern.type === 'name') return [pattern.name];
  if (pattern.type === 'domain') return [[...pattern.host.toLowerCase()].reverse().join('')];
  const glob = pattern.glob.toLowerCase().replace(/[?[{\\]/g, '*');
  return [glob, `${glob}/*`];
}

/** Whether one call could match both. When in doubt it says yes. */
export function mayOverlap(a: ToolUse, b: ToolUse): boolean {
  if (a.picksFrom || b.picksFrom) return mayOverlap({ tool: a.picksFrom ?? a.tool }, { tool: b.picksFrom ?? b.tool });
  const [first, second] = [accessOf(a.tool), accessOf(b.tool)];
  const areFileTools = [first, second].every((access) => access === 'read' || access === 'write');
  if (!toolsOverlap(a.tool, b.tool) && !(areFileTools && first === second)) return false;
  if (!a.pattern || !b.pattern || a.pattern.type !== b.pattern.type) return true;
  if (a.pattern.type === 'path' && b.pattern.type === 'path' && a.pattern.base !== b.pattern.base) {
    return a.pattern.base === 'root' || b.pattern.base === 'root';
  }
  const others = wildcardsOf(b.pattern);
  return wildcardsOf(a.pattern).some((one) => others.some((other) => mayShareText(one, other)));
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
  const convert = (decision: Decision, broken: readonly Permission[] = []): NonNullable<Result>[] =>
    out.each(
      rules.filter((rule) => rule.decision === decision),
      (rule) => {
        const result = translate(rule);
        if (result === undefined) return out.drop();
        const guard = broken.find((each) => mayOverlap(each, rule));
        if (guard) out.widen(undefined, `it would also allow calls that ${describe(guard)} stops`);
        return result;
      },
    );
  const [deny, ask] = [convert('deny'), convert('ask')];
  return {
    deny,
    ask,
    allow: convert(
      'allow',
      rules.filter((rule) => isGuard(rule) && !out.enforces(rule)),
    ),
  };
}
