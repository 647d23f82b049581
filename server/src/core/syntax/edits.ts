// Small edits to data that leave comments, order and line ends as they are.
import { lineAround, lineBreakOf, type Range, span, type TextEdit } from '../text';
import { writeYaml } from './frontmatter';
import type { Data, DataNode, ListNode, MapEntry, MapNode, Scalar } from './tree';

/** A scalar as it is written on one line; safe inside brackets too. */
export function spell(value: Scalar, syntax: Data['syntax']): string {
  if (syntax !== 'yaml' || typeof value !== 'string') return JSON.stringify(value);
  return /[\n,[\]{}]/.test(value) || writeYaml(value) !== `${value}\n` ? JSON.stringify(value) : value;
}

export function replaceValue(text: string, node: DataNode, value: Scalar, syntax: Data['syntax']): TextEdit {
  const keepsQuotes = node.type === 'scalar' && node.style === 'quoted';
  const written = keepsQuotes ? JSON.stringify(value) : spell(value, syntax);
  const before = text[node.start - 1] === ':' && syntax === 'yaml' ? ' ' : '';
  const after = node.end > node.start && text[node.end - 1] === '\n' ? lineBreakOf(text) : '';
  return { range: span(node.start, node.end), text: before + written + after };
}

export function renameKey(entry: MapEntry, key: string, syntax: Data['syntax']): TextEdit {
  const bare = syntax !== 'json' && /^[\w-]+$/.test(key);
  return { range: entry.keyRange, text: bare ? key : spell(key, syntax) };
}

export function entryRange(entry: MapEntry): Range {
  return span(entry.keyRange.start, Math.max(entry.keyRange.end, entry.value.end));
}

function wholeLines(text: string, range: Range): Range {
  const next = text.indexOf('\n', Math.max(range.start, range.end - 1));
  return span(lineAround(text, range.start).start, next < 0 ? text.length : next + 1);
}

/** Removes some members of a map or list, with their commas or lines. */
function removeMembers(text: string, parent: MapNode | ListNode, members: Range[], gone: boolean[]): TextEdit[] {
  const [firstKept, lastKept] = [gone.indexOf(false), gone.lastIndexOf(false)];
  // A map or list in a YAML list shares its first line with the dash.
  const sharesLine = !parent.inline && /^\s*-/.test(text.slice(lineAround(text, parent.start).start, parent.start));
  return members.flatMap((member, index): TextEdit[] => {
    if (!gone[index]) return [];
    const [previous, next] = [members[index - 1], members[index + 1]];
    if (parent.inline) {
      // With no member left, a comma after the last one goes too.
      const comma = lastKept < 0 && !next ? (/^\s*,/.exec(text.slice(member.end, parent.end))?.[0].length ?? 0) : 0;
      if (index > lastKept) return [{ range: span(previous?.end ?? parent.start + 1, member.end + comma), text: '' }];
      return [{ range: span(member.start, (next as Range).start), text: '' }];
    }
    if (sharesLine && (index < firstKept || (index === 0 && firstKept < 0)))
      return index === 0 ? [{ range: span(member.start, members[firstKept]?.start ?? member.end), text: '' }] : [];
    return [{ range: wholeLines(text, member), text: '' }];
  });
}

export function removeEntries(text: string, map: MapNode, ...entries: MapEntry[]): TextEdit[] {
  const gone = new Set(entries);
  return removeMembers(
    text,
    map,
    map.entries.map(entryRange),
    map.entries.map((entry) => gone.has(entry)),
  );
}

export function removeItems(text: string, list: ListNode, ...items: DataNode[]): TextEdit[] {
  const gone = new Set(items);
  return removeMembers(
    text,
    list,
    list.items,
    list.items.map((item) => gone.has(item)),
  );
}

/** Adds `source`, a member as it is written (`"key": 1`, `key: 1`, `- item`), after the last one. */
export function appendMember(text: string, parent: MapNode | ListNode, source: string): TextEdit {
  const members = parent.type === 'map' ? parent.entries.map(entryRange) : parent.items;
  const last = members.at(-1);
  if (!last) return { range: span(parent.inline ? parent.start + 1 : parent.end), text: source };
  const line = lineAround(text, last.start);
  const lead = text.slice(line.start, last.start);
  const lineBreak = lineBreakOf(text);
  if (parent.inline)
    return { range: span(last.end), text: lead.trim() ? `, ${source}` : `,${lineBreak}${lead}${source}` };
  const indent =
    parent.type === 'map' ? lead.replace(/\S/g, ' ') : ' '.repeat(parent.start - lineAround(text, parent.start).start);
  const end = lineAround(text, Math.max(last.start, last.end - 1)).end;
  return { range: span(end), text: `\n${source}`.replaceAll('\n', lineBreak + indent) };
}

/** Adds `source`, an entry as it is written, before the one whose key starts at `at`. */
export function insertEntry(text: string, map: MapNode, at: number, source: string): TextEdit {
  const lead = text.slice(lineAround(text, at).start, at);
  return { range: span(at), text: source + (map.inline ? ',' : '') + (lead.trim() ? ' ' : lineBreakOf(text) + lead) };
}

/** A value as it is written on the line of `offset`: spread out and indented, unless the file is one line. */
export function spellJson(text: string, offset: number, value: unknown): string {
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0];
  if (!unit) return JSON.stringify(value);
  const indent = /^[ \t]*/.exec(text.slice(lineAround(text, offset).start, offset))?.[0];
  return JSON.stringify(value, null, unit).replaceAll('\n', lineBreakOf(text) + indent);
}
