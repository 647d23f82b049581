import { type DataNode, rangeInString, type StringNode, stringsOf } from '../syntax/tree';
import { type Range, span } from '../text';

/** One rule or tool name of a frontmatter list. */
export interface ToolEntry {
  text: string;
  /** In the file. */
  range: Range;
  /** The string that holds it, perhaps with others, and where in that string's value it starts. */
  node: StringNode;
  from: number;
}

/** Claude Code splits at commas and spaces outside parentheses, and does not count how deep those are. */
export function splitToolList(value: string): Range[] {
  const ranges: Range[] = [];
  let start = 0;
  let isInside = false;
  for (let at = 0; at <= value.length; at++) {
    const letter = value[at];
    if (letter === '(' || letter === ')') isInside = letter === '(';
    if (letter !== undefined && (isInside || (letter !== ',' && letter !== ' '))) continue;
    const piece = value.slice(start, at);
    const from = start + piece.length - piece.trimStart().length;
    if (from < at) ranges.push(span(from, start + piece.trimEnd().length));
    start = at + 1;
  }
  return ranges;
}

/** The entries of a string or of a list of strings; `text` is the file's. */
export function toolEntries(text: string, value: DataNode | undefined): ToolEntry[] {
  return stringsOf(value).flatMap((node) =>
    splitToolList(node.value).map(({ start, end }) => ({
      text: node.value.slice(start, end),
      range: rangeInString(text, node, start, end),
      node,
      from: start,
    })),
  );
}

/** The entries as they are written, arguments included. */
export function writtenTools(text: string, value: DataNode | undefined): string[] {
  return toolEntries(text, value).map((entry) => entry.text);
}
