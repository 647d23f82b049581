import { stem } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Declaration, NameReference, SymbolKind } from '../../project/symbols';
import {
  type DataNode,
  entriesOf,
  isString,
  type MapEntry,
  rangeInString,
  stringAt,
  stringsOf,
} from '../../syntax/tree';
import { type Range, span } from '../../text';

/** A key without its quotes. */
export function keyText(text: string, { keyRange }: MapEntry): Range {
  const quotes = `"'`.includes(text[keyRange.start] ?? ' ') ? 1 : 0;
  return span(keyRange.start + quotes, Math.max(keyRange.start + quotes, keyRange.end - quotes));
}

/** The name under `name`, or else `byPath`, which the file or its folder may carry. */
export function namedByKey(
  file: AgentFile,
  symbol: SymbolKind,
  byPath: string,
  carriedBy: Declaration['carriedBy'],
): Declaration[] {
  const node = file.node('name');
  if (!isString(node) || node.value === '') return [{ symbol, name: byPath, carriedBy }];
  const range = rangeInString(file.text, node);
  return [{ symbol, name: node.value, range, carriedBy: node.value === byPath ? carriedBy : undefined }];
}

/** For Markdown files, whose `byPath` may be made of more than the file's name. */
export function namedByKeyOrPath(file: AgentFile, symbol: SymbolKind, byPath: string): Declaration[] {
  const isFileName = file.path.endsWith(`/${byPath}.md`) && !byPath.includes('/');
  return namedByKey(file, symbol, byPath, isFileName ? 'file' : undefined);
}

/** For runtimes that call a subagent by its `name`, whatever its file is called. */
export function agentNamedByKey(file: AgentFile): Declaration[] {
  const byPath = stem(file.path);
  const isBlank = !stringAt(file.data.root, 'name')?.trim();
  return isBlank
    ? [{ symbol: 'subagent', name: byPath, carriedBy: 'file' }]
    : namedByKey(file, 'subagent', byPath, 'file');
}

/** One name for each key of a map. */
export function namedByKeys(file: AgentFile, symbol: SymbolKind, map: DataNode | undefined): Declaration[] {
  return entriesOf(map).map((entry) => ({ symbol, name: entry.key, range: keyText(file.text, entry) }));
}

/** References to names that may also come from the runtime itself or from a plugin. */
export function namesIn(file: AgentFile, symbol: SymbolKind, value: DataNode | undefined): NameReference[] {
  return stringsOf(value).map((node) => ({
    type: 'name',
    name: node.value,
    range: rangeInString(file.text, node),
    symbols: [symbol],
    mayBeExternal: true,
  }));
}
