// The edits that put a value into JSON or TOML text, in the layout that the text has.
import { tomlParser, tomlWriter } from '../libraries';
import { appendMember } from '../syntax/edits';
import type { DataNode, ListNode, MapNode } from '../syntax/tree';
import { lineAround, lineBreakOf, span, type TextEdit, textStart } from '../text';

export interface Editor {
  insert(parent: MapNode, at: string[], members: [string, unknown][]): TextEdit[];
  insertBefore?(offset: number, key: string, value: unknown): TextEdit;
  append(list: ListNode, at: string[], items: unknown[]): TextEdit[];
  replace(node: DataNode, at: string[], value: unknown): TextEdit[];
}

export function jsonEditor(text: string): Editor {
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

export const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const tomlKey = (key: string): string => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key));

function inlineToml(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inlineToml).join(', ')}]`;
  if (!isTable(value)) return tomlWriter().stringify({ v: value }).trim().slice('v = '.length);
  return `{ ${Object.entries(value)
    .map(([key, inner]) => `${tomlKey(key)} = ${inlineToml(inner)}`)
    .join(', ')} }`;
}

export function tomlEditor(text: string): Editor {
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
      // With the white space after it, or each refresh would leave blank lines.
      const removals = old.map(({ range: [from, to] }) => ({
        range: span(from, to + (/^\s*\n/.exec(text.slice(to, to + 80))?.[0].length ?? 0)),
        text: '',
      }));
      return [...removals, put(at, value)];
    },
  };
}
