import { editChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix } from '../../../rules/rule';
import { replaceValue } from '../../../syntax/edits';
import { rangeInString, type StringNode } from '../../../syntax/tree';
import type { Range } from '../../../text';

function escapedFor(mark: string | undefined, text: string): string {
  if (mark === '"') return JSON.stringify(text).slice(1, -1);
  return mark ? text.replaceAll("'", "''") : text;
}

/** Replaces a part of a string's value, escaped as the string's style demands. */
export function stringFix(file: AgentFile, node: StringNode, part: Range, text: string, title: string): Fix {
  const { syntax } = file.data;
  const mark = node.style === 'quoted' ? file.text[node.start] : undefined;
  const written = escapedFor(mark, text);
  const value = node.value.slice(0, part.start) + text + node.value.slice(part.end);
  // A plain YAML value may need quotes once it has changed.
  const edit =
    node.style === 'plain'
      ? replaceValue(file.text, node, value, syntax)
      : { range: rangeInString(file.text, node, part.start, part.end), text: written };
  // A hook that starts to run can approve calls, so the author decides.
  return { title, safe: false, change: editChange(file.path, edit) };
}
