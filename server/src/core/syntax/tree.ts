import { MAX_DATA_LENGTH, MAX_DATA_VALUES, MAX_NESTING, sizeInWords } from '../limits';
import { lineAround, type Range, span, touches } from '../text';
import { count } from '../words';

export type Scalar = string | number | boolean | null;

export interface ScalarNode extends Range {
  type: 'scalar';
  value: Scalar;
  /** The range includes the quotes, and a block's header. */
  style: 'plain' | 'quoted' | 'block';
}

export interface ListNode extends Range {
  type: 'list';
  items: DataNode[];
  /** Written in brackets rather than by indentation or table headers. */
  inline: boolean;
}

export interface MapEntry {
  key: string;
  keyRange: Range;
  value: DataNode;
}

export interface MapNode extends Range {
  type: 'map';
  /** In the file's order, repeated keys included. */
  entries: MapEntry[];
  inline: boolean;
}

/** YAML, JSON and TOML all become this one shape, positioned in the original file. */
export type DataNode = ScalarNode | ListNode | MapNode;
export type DataPath = readonly (string | number)[];

export interface SyntaxProblem {
  range: Range;
  message: string;
  /** `limit` marks input that we refuse, which says nothing about the runtime. */
  code: 'syntax' | 'limit' | 'comment' | 'trailing-comma';
  /** An unquoted YAML value starts with a comma, which some parsers take. */
  isLeadingComma?: boolean;
}

/** One reading of a file's data. Broken input gives a partial tree and its problems. */
export interface Data {
  syntax: 'yaml' | 'json' | 'toml';
  /** Undefined when there is no data: no frontmatter, or nothing but comments. */
  root: DataNode | undefined;
  problems: SyntaxProblem[];
  /** The text that was parsed; undefined for Markdown without frontmatter. */
  range: Range | undefined;
  /** Where the Markdown body starts; the end of the text in a data file. */
  bodyStart: number;
}

/** Thrown while building a tree; parsers turn it into a `limit` problem. */
export class LimitExceeded extends Error {}

export const TOO_DEEP = `it is nested more than ${MAX_NESTING} levels deep`;

export function checkLength(length: number, syntax: Data['syntax']): void {
  const limit = MAX_DATA_LENGTH[syntax];
  if (length > limit) throw new LimitExceeded(`its data is longer than ${sizeInWords(limit)}`);
}

export function checkValueCount(values: number): void {
  if (values > MAX_DATA_VALUES) throw new LimitExceeded(`it holds more than ${count(MAX_DATA_VALUES, 'value')}`);
}

/** For an exceeded limit or a parser's stack overflow; any other error is thrown on. */
export function limitProblem(error: unknown, text: string, offset: number): SyntaxProblem {
  if (!(error instanceof LimitExceeded || error instanceof RangeError)) throw error;
  const message = (error instanceof LimitExceeded && error.message) || TOO_DEEP;
  return { range: lineAround(text, offset), code: 'limit', message };
}

/** Why the data was refused, if it was. */
export function limitOf({ problems }: Data): string | undefined {
  return problems.find(({ code }) => code === 'limit')?.message;
}

/** The entry that counts: of repeated keys, the last. */
export function entryOf(node: DataNode | undefined, key: string): MapEntry | undefined {
  if (node?.type !== 'map') return undefined;
  for (let index = node.entries.length - 1; index >= 0; index--) {
    if (node.entries[index]?.key === key) return node.entries[index];
  }
  return undefined;
}

export function nodeAt(root: DataNode | undefined, ...path: DataPath): DataNode | undefined {
  let node = root;
  for (const step of path) node = node?.type === 'list' ? node.items[Number(step)] : entryOf(node, String(step))?.value;
  return node;
}

export type StringNode = ScalarNode & { value: string };

export function isString(node: DataNode | undefined): node is StringNode {
  return node?.type === 'scalar' && typeof node.value === 'string';
}

export function stringAt(root: DataNode | undefined, ...path: DataPath): string | undefined {
  const node = nodeAt(root, ...path);
  return isString(node) ? node.value : undefined;
}

/** Empty unless the node is a list. */
export function itemsOf(node: DataNode | undefined): DataNode[] {
  return node?.type === 'list' ? node.items : [];
}

/** The entries that count, in order; empty unless the node is a map. */
export function entriesOf(node: DataNode | undefined): MapEntry[] {
  return node?.type === 'map' ? [...new Map(node.entries.map((entry) => [entry.key, entry])).values()] : [];
}

/** A string, or the strings of a list. */
export function stringsOf(node: DataNode | undefined): StringNode[] {
  return isString(node) ? [node] : itemsOf(node).filter(isString);
}

export function plainValue(node: DataNode | undefined): unknown {
  if (node === undefined || node.type === 'scalar') return node?.value;
  if (node.type === 'list') return node.items.map(plainValue);
  return Object.fromEntries(node.entries.map((entry) => [entry.key, plainValue(entry.value)]));
}

export interface Located {
  /** Ends with the key itself when the offset is on a key. */
  path: DataPath;
  node: DataNode;
  /** The nearest entry that holds the node. */
  entry: MapEntry | undefined;
  onKey: boolean;
}

/** The innermost key or value at an offset. */
export function locate(root: DataNode | undefined, offset: number): Located | undefined {
  const search = (node: DataNode, path: DataPath, entry: MapEntry | undefined): Located | undefined => {
    // A TOML table may be continued further down, so a parent's range does not bound its children.
    if (node.type === 'map') {
      for (const inner of node.entries) {
        const innerPath = [...path, inner.key];
        if (touches(inner.keyRange, offset)) return { path: innerPath, node: inner.value, entry: inner, onKey: true };
        const found = search(inner.value, innerPath, inner);
        if (found) return found;
      }
    } else if (node.type === 'list') {
      for (const [index, item] of node.items.entries()) {
        const found =
          item.type === 'scalar' && !touches(item, offset) ? undefined : search(item, [...path, index], entry);
        if (found) return found;
      }
    }
    return touches(node, offset) ? { path, node, entry, onKey: false } : undefined;
  };
  return root && search(root, [], undefined);
}

/** A scalar's text without its quotes or block header. */
export function contentRange(text: string, node: ScalarNode): Range {
  if (node.style === 'plain') return span(node.start, node.end);
  if (node.style === 'block') return span(Math.min(text.indexOf('\n', node.start) + 1 || node.end, node.end), node.end);
  const marks = node.end - node.start >= 6 && /^("""|''')/.test(text.slice(node.start, node.start + 3)) ? 3 : 1;
  return span(node.start + marks, Math.max(node.start + marks, node.end - marks));
}

const ESCAPE = /\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|x[\da-fA-F]{2}|[^\r\n])/y;

/** The offset in the file of each character of a string's value, and of its end. */
export function valueOffsets(text: string, node: StringNode): number[] {
  const content = contentRange(text, node);
  const hasEscapes = node.style === 'quoted' && text[node.start] === '"';
  const offsets: number[] = [];
  let at = content.start;
  for (let index = 0; index < node.value.length; index++) {
    const wanted = node.value[index] as string;
    const fits = (found: string): boolean => found === wanted || (wanted === ' ' && found === '\n');
    const escapeAt = (offset: number): string | undefined => {
      ESCAPE.lastIndex = offset;
      return hasEscapes ? ESCAPE.exec(text)?.[0] : undefined;
    };
    // Indentation, folded line breaks and doubled quotes are in the file but not in the value.
    while (at < content.end && !fits(text[at] as string) && !escapeAt(at)) at++;
    offsets.push(at);
    at = Math.min(at + (escapeAt(at)?.length ?? 1), content.end);
  }
  offsets.push(at);
  return offsets;
}

/** A string may hold thousands of items, each of which asks for its range. */
const knownOffsets = new WeakMap<StringNode, number[]>();

/** Where the characters `from` to `to` of a string's value are in the file. */
export function rangeInString(text: string, node: StringNode, from = 0, to: number = node.value.length): Range {
  const content = contentRange(text, node);
  if (content.end - content.start === node.value.length) return span(content.start + from, content.start + to);
  const offsets = knownOffsets.get(node) ?? valueOffsets(text, node);
  knownOffsets.set(node, offsets);
  return span(offsets[from] ?? content.end, offsets[to] ?? content.end);
}
