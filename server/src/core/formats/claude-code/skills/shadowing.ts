// Which file wins when two carry one name.
import type { AgentFile } from '../../../project/agent-file';
import type { Project } from '../../../project/project';
import type { Definition, SymbolKind } from '../../../project/symbols';

function sharesNamespace(a: SymbolKind, b: SymbolKind): boolean {
  const isInvocable = (symbol: SymbolKind): boolean => symbol === 'skill' || symbol === 'command';
  return a === b || (isInvocable(a) && isInvocable(b));
}

/** Higher wins. For skills and commands the user's beat the project's; for the others it is the reverse. */
function strength({ symbol, scope, root }: Definition): number[] {
  if (scope === 'plugin') return [0, Number(symbol === 'command'), 0];
  const isInvocable = symbol === 'skill' || symbol === 'command';
  const unmanagedLevel = (scope === 'user') === isInvocable ? 2 : 1;
  const level = scope === 'managed' ? 3 : unmanagedLevel;
  return [Number(symbol === 'skill'), level, root.length];
}

/** Positive when `a` wins, and zero when the order of the folder decides. */
export function compareStrength(a: Definition, b: Definition): number {
  const other = strength(b);
  return (
    strength(a)
      .map((part, index) => part - (other[index] as number))
      .find(Boolean) ?? 0
  );
}

/** The name under which the file competes: in a plugin, the one with the plugin's prefix. */
export function mainDefinition({ project, path, place, format }: AgentFile): Definition | undefined {
  const own = project
    .definitionsIn(path)
    .filter(({ runtime, symbol }) => runtime === format.id && symbol !== 'mcp-server');
  return place.scope === 'plugin' ? own.find(({ within }) => within === undefined) : own[0];
}

/** A skill's `name` is only a second way to call it, which gives way to every folder and command of that name. */
function isFirstName(project: Project, { path, runtime, symbol, name }: Definition): boolean {
  const isAlike = (each: Definition): boolean =>
    each.runtime === runtime && each.symbol === symbol && each.within === undefined;
  return project.definitionsIn(path).find(isAlike)?.name === name;
}

/** The other files that claim the same name, wherever they are visible. */
export function rivalsOf({ project }: AgentFile, own: Definition): Definition[] {
  return project.definitionsNamed(own.name).filter((other) => {
    if (other.path === own.path || other.runtime !== own.runtime || !sharesNamespace(other.symbol, own.symbol))
      return false;
    const competes =
      own.scope === 'plugin'
        ? other.scope === 'plugin' && other.root === own.root && isFirstName(project, other)
        : !other.isAlias && other.scope !== 'plugin' && other.scope !== 'collection';
    return competes && project.files.unlinked(other.path) !== project.files.unlinked(own.path);
  });
}

/** Why `winner` beats `loser`, as a clause. */
export function whyStronger(winner: Definition, loser: Definition): string {
  if (winner.symbol !== loser.symbol)
    return `a ${winner.symbol} beats a ${loser.symbol}${winner.scope === 'plugin' ? ' in a plugin' : ''}`;
  return winner.scope === loser.scope ? 'the nearer folder wins' : `a ${winner.scope} file beats a ${loser.scope} one`;
}
