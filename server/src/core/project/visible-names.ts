import type { AgentFile } from './agent-file';
import type { Definition, SymbolKind } from './symbols';

/** What the file's runtime knows of these kinds, anywhere in the project. */
export function definitionsOf({ project, format }: AgentFile, symbols: readonly SymbolKind[]): Definition[] {
  return symbols.flatMap((symbol) => project.definitionsOfKind(symbol)).filter(({ runtime }) => runtime === format.id);
}

export function visibleDefinitions(file: AgentFile, symbols: readonly SymbolKind[]): Definition[] {
  return definitionsOf(file, symbols).filter((each) => file.project.isVisible(each, file.path));
}

export function visibleNames(file: AgentFile, symbols: readonly SymbolKind[]): string[] {
  return [...new Set(visibleDefinitions(file, symbols).map(({ name }) => name))];
}
