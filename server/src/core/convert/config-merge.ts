// Puts values into a JSON, JSONC or TOML file and leaves the rest of its text as it is.
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../errors';
import { tomlParser, tomlWriter } from '../libraries';
import type { Project } from '../project/project';
import { jsonWithComments, toml } from '../syntax/dialects';
import { type Dialect, Document } from '../syntax/document';
import { appendMember } from '../syntax/edits';
import { json5File } from '../syntax/json5';
import { type Data, type DataNode, entryOf, type ListNode, type MapNode, plainValue } from '../syntax/tree';
import { applyEdits, lineAround, lineBreakOf, span, type TextEdit, textStart } from '../text';

/** A value for a key, or items for the list there. In JSON, a new key can go `before` one that the map has. */
export type ConfigEntry = { at: readonly string[] } & (
  | { value: unknown; before?: string }
  | { items: readonly unknown[] }
);

export interface Merged {
  text: string;
  /** The keys whose old value was replaced. */
  replaced: string[];
}

/** The entries as one tree. A `Map` keeps the order of keys that look like numbers. */
type Wanted = Map<string, Wanted> | { value: unknown; before?: string } | { items: unknown[] };

function dialectOf(project: Project, path: string): Dialect {
  if (path.endsWith('.toml')) return toml;
  return project.locate(path).some(({ kind }) => kind.dialect === json5File) ? json5File : jsonWithComments;
}

/** Undefined if there is no such file. One that cannot be read is refused, since a merge would damage it. */
export function readConfig(project: Project, path: string): Data | undefined {
  const document = project.files.document(path);
  const data = document?.read(dialectOf(project, path));
  const shape = data?.root && data.root.type !== 'map' ? 'it does not hold keys and values' : undefined;
  const problem = document?.refusal ?? data?.problems[0]?.message ?? shape;
  if (problem) throw new Refusal(`Nothing was written: ${project.display(path)} cannot be read, because ${problem}.`);
  return data;
}

function treeOf(entries: readonly ConfigEntry[]): Map<string, Wanted> {
  const root = new Map<string, Wanted>();
  const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  for (const entry of entries) {
    let parent = root;
    for (const key of entry.at.slice(0, -1)) {
      if (!(parent.get(key) instanceof Map)) parent.set(key, new Map());
      parent = parent.get(key) as Map<string, Wanted>;
    }
    const key = entry.at.at(-1) as string;
    const known = parent.get(key);
    const earlier = known && 'items' in known ? known.items : [];
    if ('value' in entry) parent.set(key, { value: plain(entry.value), before: entry.before });
    else
      parent.set(key, {
        items: [...new Map([...earlier, ...entry.items].map((item) => [JSON.stringify(item), plain(item)])).values()],
      });
  }
  return root;
}

function valueOfWanted(wanted: Wanted): unknown {
  if (wanted instanceof Map) return Object.fromEntries([...wanted].map(([key, inner]) => [key, valueOfWanted(inner)]));
  return 'value' in wanted ? wanted.value : wanted.items;
}

/** How one syntax makes each edit. */
interface Editor {
  insert(parent: MapNode, at: string[], members: [string, unknown][]): TextEdit[];
  insertBefore?(offset: number, key: string, value: unknown): TextEdit;
  append(list: ListNode, at: string[], items: unknown[]): TextEdit[];
  replace(node: DataNode, at: string[], value: unknown): TextEdit[];
}

function jsonEditor(text: string): Editor {
  const lineBreak = lineBreakOf(text);
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const indentAt = (offset: number): string =>
    /^[ \t]*/.exec(text.slice(lineAround(text, offset).start, offset))?.[0] ?? '';
  const json = (value: unknown): string => JSON.stringify(value, undefined, step);
  const add = (parent: MapNode | ListNode, members: string[]): TextEdit[] => {
    const last = parent.type === 'map' ? parent.entries.at(-1) : parent.items.at(-1);
    const outer = indentAt(parent.start);
    const lines = (indent: string): string => `\n${members.join(',\n')}`.replaceAll('\n', lineBreak + indent);
    if (!last) {
      const closesLine = text.slice(parent.start, parent.end).includes('\n') ? '' : lineBreak + outer;
      return [{ range: span(parent.start + 1), text: lines(outer + step) + closesLine }];
    }
    const [start, end] = 'key' in last ? [last.keyRange.start, last.value.end] : [last.start, last.end];
    if (!text.slice(parent.start, start).includes('\n')) {
      return [appendMember(text, parent, members.join(', ').replace(/\n\s*/g, ' '))];
    }
    // A comment after the last member stays on its line.
    const rest = /^[ \t]*(?:(,)[ \t]*)?\/\/.*/.exec(text.slice(end, lineAround(text, end).end));
    return [
      { range: span(end), text: rest?.[1] ? '' : ',' },
      { range: span(end + (rest?.[0].length ?? 0)), text: lines(indentAt(start)) },
    ];
  };
  return {
    insert: (parent, _, members) =>
      add(
        parent,
        members.map(([key, value]) => `${json(key)}: ${json(value)}`),
      ),
    insertBefore(offset, key, value) {
      const indent = indentAt(offset);
      const startsLine = lineAround(text, offset).start + indent.length === offset;
      const member = `${json(key)}: ${json(value)},\n`;
      return {
        range: span(offset),
        text: startsLine ? member.replaceAll('\n', lineBreak + indent) : member.replace(/\n\s*/g, ' '),
      };
    },
    append: (list, _, items) => add(list, items.map(json)),
    replace: (node, _, value) => [
      { range: node, text: json(value).replaceAll('\n', lineBreak + indentAt(node.start)) },
    ],
  };
}

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const tomlKey = (key: string): string => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key));

function inlineToml(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inlineToml).join(', ')}]`;
  if (!isTable(value)) return tomlWriter().stringify({ v: value }).trim().slice('v = '.length);
  return `{ ${Object.entries(value)
    .map(([key, inner]) => `${tomlKey(key)} = ${inlineToml(inner)}`)
    .join(', ')} }`;
}

function tomlEditor(text: string): Editor {
  const start = textStart(text);
  const top = tomlParser().parseTOML(' '.repeat(start) + text.slice(start)).body[0].body;
  const tables = top.filter((item) => item.type === 'TOMLTable');
  const startsWith = (path: readonly unknown[], head: readonly unknown[]): boolean =>
    head.every((key, index) => key === path[index]);
  const edit = (offset: number, added: string): TextEdit => ({
    range: span(offset),
    text: added.replaceAll('\n', lineBreakOf(text)),
  });
  const atEnd = (at: string[], value: unknown): TextEdit => {
    const nested = at.reduceRight((inner, key) => ({ [key]: inner }), value);
    return edit(text.length, `${text.endsWith('\n') ? '' : '\n'}\n${tomlWriter().stringify(nested).trim()}\n`);
  };
  /** A pair in the innermost table that has a header, with a dotted key from there. */
  const pair = (at: string[], value: unknown): TextEdit => {
    const table = tables
      .filter(({ resolvedKey }) => resolvedKey.length < at.length && startsWith(at, resolvedKey))
      .sort((a, b) => b.resolvedKey.length - a.resolvedKey.length)[0];
    const line = `${at.slice(table?.resolvedKey.length).map(tomlKey).join('.')} = ${inlineToml(value)}`;
    const last = table ?? top.findLast((item) => item.type === 'TOMLKeyValue');
    return last ? edit(lineAround(text, last.range[1]).end, `\n${line}`) : edit(start, `${line}\n`);
  };
  const put = (at: string[], value: unknown): TextEdit => (isTable(value) ? atEnd(at, value) : pair(at, value));
  return {
    insert(parent, at, members) {
      if (parent.inline)
        return [
          appendMember(
            text,
            parent,
            members.map(([key, value]) => `${tomlKey(key)} = ${inlineToml(value)}`).join(', '),
          ),
        ];
      return members.map(([key, value]) => put([...at, key], value));
    },
    append: (list, at, items) => [
      list.inline ? appendMember(text, list, items.map(inlineToml).join(', ')) : atEnd(at, items),
    ],
    replace(node, at, value) {
      if (node.type === 'scalar' || node.inline) return [{ range: node, text: inlineToml(value) }];
      const old = tables.filter(({ resolvedKey }) => startsWith(resolvedKey, at));
      return [...old.map(({ range }) => ({ range: span(...range), text: '' })), put(at, value)];
    },
  };
}

function editsFor(editor: Editor, node: DataNode, wanted: Wanted, at: string[], replaced: string[]): TextEdit[] {
  if (wanted instanceof Map && node.type === 'map') {
    const missing = [...wanted].filter(([key]) => !entryOf(node, key));
    const inner = [...wanted].flatMap(([key, each]) => {
      const entry = entryOf(node, key);
      return entry ? editsFor(editor, entry.value, each, [...at, key], replaced) : [];
    });
    const members: [string, unknown][] = [];
    for (const [key, each] of missing) {
      const next = 'before' in each && each.before !== undefined ? entryOf(node, each.before) : undefined;
      const placed = next && editor.insertBefore?.(next.keyRange.start, key, valueOfWanted(each));
      if (placed) inner.push(placed);
      else members.push([key, valueOfWanted(each)]);
    }
    return members.length > 0 ? [...inner, ...editor.insert(node, at, members)] : inner;
  }
  if ('items' in wanted && node.type === 'list') {
    const present = node.items.map(plainValue);
    const missing = wanted.items.filter((item) => !present.some((each) => isDeepStrictEqual(each, item)));
    return missing.length > 0 ? editor.append(node, at, missing) : [];
  }
  if (isDeepStrictEqual(plainValue(node), valueOfWanted(wanted))) return [];
  replaced.push(at.join('.'));
  return editor.replace(node, at, valueOfWanted(wanted));
}

/** The text of a file with the entries in it. */
export function mergeConfig(project: Project, path: string, entries: readonly ConfigEntry[]): Merged {
  const wanted = treeOf(entries);
  const root = readConfig(project, path)?.root;
  const text = project.files.document(path)?.text ?? '';
  const isToml = dialectOf(project, path) === toml;
  if (!root || (isToml && text.trim() === '')) {
    const value = valueOfWanted(wanted);
    const written = isToml ? tomlWriter().stringify(value).trim() : JSON.stringify(value, undefined, 2);
    return { text: `${text.trim() && `${text.trimEnd()}\n`}${written}\n`, replaced: [] };
  }
  const replaced: string[] = [];
  const edits = editsFor(isToml ? tomlEditor(text) : jsonEditor(text), root, wanted, [], replaced);
  // Pairs go before the tables that are added at the same offset, or they would become part of those.
  const isNewTable = (edit: TextEdit): number => Number(isToml && /^\s*\n\[/.test(edit.text));
  const merged = applyEdits(
    text,
    edits.sort((a, b) => isNewTable(a) - isNewTable(b)),
  );
  const result = new Document(merged).read(dialectOf(project, path));
  const inert: Editor = { insert: () => edits, append: () => edits, replace: () => edits };
  if (result.problems.length > 0 || !result.root || editsFor(inert, result.root, wanted, [], []).length > 0) {
    throw new Refusal(
      `Nothing was written: the new settings cannot be merged into ${project.display(path)} as it is laid out.`,
    );
  }
  return { text: merged, replaced };
}
