// What the quick fixes of many rules have in common. A change of value is never safe: it may let the agent do more.
import { editChange, replaceChange } from '../change';
import type { AgentFile } from '../project/agent-file';
import { replaceValue } from '../syntax/edits';
import { rangeInString, type StringNode } from '../syntax/tree';
import { type Range, span, type TextEdit } from '../text';
import type { Fix } from './rule';

/** Puts text in place of a range as it is. */
export function changeTo(path: string, range: Range, text: string): Fix {
  return { title: `Change to ${text}`, safe: false, change: replaceChange(path, range, text) };
}

/** Replaces a part of a string's value, escaped as the string's style demands. */
export function stringFix(
  file: AgentFile,
  node: StringNode,
  part: Range,
  text: string,
  title = `Change to ${text}`,
): Fix {
  const mark = node.style === 'quoted' ? file.text[node.start] : undefined;
  const value = node.value.slice(0, part.start) + text + node.value.slice(part.end);
  // A plain YAML value may need quotes once it has changed, and a literal TOML string has no escapes.
  const isRewritten = node.style === 'plain' || (mark === "'" && text.includes("'"));
  const edit = isRewritten
    ? replaceValue(file.text, node, value, file.data.syntax)
    : {
        range: rangeInString(file.text, node, part.start, part.end),
        text: mark === '"' ? JSON.stringify(text).slice(1, -1) : text,
      };
  return { title, safe: false, change: editChange(file.path, edit) };
}

/** Replaces a string's whole value, but for the line break that ends a block. */
export function changeString(file: AgentFile, node: StringNode, text: string): Fix {
  const { length } = node.style === 'block' ? node.value.trimEnd() : node.value;
  return stringFix(file, node, span(0, length), text);
}

/** Whether removals take nothing but a copy of `source` and its punctuation, and so no comment and no anchor. */
export function removesOnly(text: string, removals: readonly TextEdit[], source: Range): boolean {
  const removed = removals.map(({ range }) => text.slice(range.start, range.end)).join('');
  return /^[\s,-]*$/.test(removed.replace(text.slice(source.start, source.end), ''));
}
