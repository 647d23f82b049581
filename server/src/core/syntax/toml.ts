import type { AST } from 'toml-eslint-parser';
import { tomlParser } from '../libraries';
import { MAX_NESTING } from '../limits';
import { lineAround, type Range, span, textStart } from '../text';
import {
  checkLength,
  type Data,
  type DataNode,
  LimitExceeded,
  limitProblem,
  type MapNode,
  type SyntaxProblem,
} from './tree';

type Key = AST.TOMLBare | AST.TOMLQuoted;

function rangeOf(node: { range: [number, number] }): Range {
  return span(node.range[0], node.range[1]);
}

function nameOf(key: Key): string {
  return key.type === 'TOMLBare' ? key.name : key.value;
}

function emptyMap(range: Range, inline = false): MapNode {
  return { type: 'map', ...range, entries: [], inline };
}

/** The tables in each table, by name. The parser has made sure that no other value is in their way. */
const tables = new WeakMap<MapNode, Map<string, DataNode>>();

function childOf(map: MapNode, key: Key, create: () => DataNode): DataNode {
  const known = tables.get(map) ?? new Map<string, DataNode>();
  const existing = known.get(nameOf(key));
  if (existing) return existing;
  const value = create();
  tables.set(map, known.set(nameOf(key), value));
  map.entries.push({ key: nameOf(key), keyRange: rangeOf(key), value });
  return value;
}

/** The table that dotted keys lead to; of an array of tables, the latest. */
function descend(map: MapNode, keys: Key[], range: Range): MapNode {
  if (keys.length > MAX_NESTING) throw new LimitExceeded();
  return keys.reduce((parent, key) => {
    const node = childOf(parent, key, () => emptyMap(range));
    return (node.type === 'list' ? node.items.at(-1) : node) as MapNode;
  }, map);
}

function addPair(map: MapNode, pair: AST.TOMLKeyValue, depth: number): void {
  const key = pair.key.keys.at(-1) as Key;
  const parent = descend(map, pair.key.keys.slice(0, -1), rangeOf(pair));
  parent.entries.push({ key: nameOf(key), keyRange: rangeOf(key), value: build(pair.value, depth + 1) });
}

function build(node: AST.TOMLContentNode, depth: number): DataNode {
  if (depth > MAX_NESTING) throw new LimitExceeded();
  const range = rangeOf(node);
  if (node.type === 'TOMLArray') {
    return { type: 'list', ...range, inline: true, items: node.elements.map((item) => build(item, depth + 1)) };
  }
  if (node.type === 'TOMLInlineTable') {
    const map = emptyMap(range, true);
    for (const pair of node.body) addPair(map, pair, depth);
    return map;
  }
  const value = node.value instanceof Date ? node.value.toISOString() : node.value;
  return { type: 'scalar', ...range, value, style: node.kind === 'string' ? 'quoted' : 'plain' };
}

function openTable(root: MapNode, table: AST.TOMLTable): MapNode {
  const range = rangeOf(table);
  if (table.kind === 'standard') return descend(root, table.key.keys, range);
  const parent = descend(root, table.key.keys.slice(0, -1), range);
  const list = childOf(parent, table.key.keys.at(-1) as Key, () => ({
    type: 'list',
    ...range,
    items: [],
    inline: false,
  }));
  const item = emptyMap(range);
  if (list.type === 'list') list.items.push(item);
  list.end = range.end;
  return item;
}

function toProblem(text: string, error: unknown): SyntaxProblem {
  if (error instanceof tomlParser().ParseError) {
    const range = lineAround(text, Math.min(error.index, text.trimEnd().length));
    return { range, code: 'syntax', message: error.message.replace(/^\w/, (first) => first.toLowerCase()) };
  }
  return limitProblem(error, text, 0);
}

/** The parser stops at the first error, so broken TOML has no tree. */
export function parseToml(text: string): Data {
  const start = textStart(text);
  const whole = { syntax: 'toml', range: span(start, text.length), bodyStart: text.length } as const;
  try {
    checkLength(text.length, 'toml');
    const root = emptyMap(whole.range);
    for (const item of tomlParser().parseTOML(' '.repeat(start) + text.slice(start)).body[0].body) {
      const table = item.type === 'TOMLTable' ? openTable(root, item) : root;
      for (const pair of item.type === 'TOMLTable' ? item.body : [item]) addPair(table, pair, 0);
    }
    return { ...whole, root, problems: [] };
  } catch (error) {
    return { ...whole, root: undefined, problems: [toProblem(text, error)] };
  }
}
