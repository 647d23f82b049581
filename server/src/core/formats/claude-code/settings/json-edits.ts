// Moves and additions in JSON files that keep the author's layout.
import { type Change, editChange, mergeChanges } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Project } from '../../../project/project';
import { strictJson } from '../../../syntax/dialects';
import { appendMember, entryRange, removeEntries, spellJson } from '../../../syntax/edits';
import { type DataNode, entryOf, type MapEntry, type MapNode, plainValue } from '../../../syntax/tree';
import type { TextEdit } from '../../../text';

function nest(keys: readonly string[], value: unknown): unknown {
  return keys.reduceRight((inner, key) => ({ [key]: inner }), value);
}

/** Merges a value into a node; undefined if something that is there would be lost. */
function merge(text: string, node: DataNode, value: unknown): TextEdit[] | undefined {
  if (node.type === 'list' && Array.isArray(value)) {
    const present = new Set(node.items.map((item) => JSON.stringify(plainValue(item))));
    const at = node.items.at(-1)?.start ?? node.start;
    const added = value.filter((item) => !present.has(JSON.stringify(item)));
    return appendAll(
      text,
      node,
      added.map((item) => spellJson(text, at, item)),
    );
  }
  if (node.type !== 'map' || typeof value !== 'object' || value === null || Array.isArray(value)) {
    return plainValue(node) === value ? [] : undefined;
  }
  const edits: TextEdit[] = [];
  const added: string[] = [];
  for (const [key, inner] of Object.entries(value)) {
    const existing = entryOf(node, key);
    const merged = existing ? merge(text, existing.value, inner) : [];
    if (!merged) return undefined;
    edits.push(...merged);
    const at = node.entries.at(-1)?.keyRange.start ?? node.start;
    if (!existing) added.push(`${JSON.stringify(key)}: ${spellJson(text, at, inner)}`);
  }
  return [...edits, ...appendAll(text, node, added)];
}

function appendAll(text: string, parent: Exclude<DataNode, { type: 'scalar' }>, sources: string[]): TextEdit[] {
  const isEmpty = (parent.type === 'map' ? parent.entries : parent.items).length === 0;
  return (isEmpty && sources.length > 0 ? [sources.join(', ')] : sources).map((each) =>
    appendMember(text, parent, each),
  );
}

/** Puts a value under `keys` in a JSON file, which is created if need be. Undefined if that would replace something. */
export function addToJson(project: Project, path: string, keys: readonly string[], value: unknown): Change | undefined {
  const document = project.files.document(path);
  if (!document) {
    const content = `${JSON.stringify(nest(keys, value), null, 2)}\n`;
    return { edits: [], operations: [{ type: 'write', path, content }] };
  }
  const { root, problems } = document.read(strictJson);
  const edits = root && problems.length === 0 ? merge(document.text, root, nest(keys, value)) : undefined;
  return edits && editChange(path, ...edits);
}

/** Moves an entry's value to `keys`, in the same file or another. */
export function moveEntry(
  file: AgentFile,
  map: MapNode,
  entry: MapEntry,
  keys: readonly string[],
  path: string = file.path,
): Change | undefined {
  const value = plainValue(entry.value);
  const [first = '', ...rest] = keys;
  if (path === file.path && map === file.data.root && !file.entry(first)) {
    const text = `${JSON.stringify(first)}: ${spellJson(file.text, entry.keyRange.start, nest(rest, value))}`;
    return editChange(path, { range: entryRange(entry), text });
  }
  const addition = addToJson(file.project, path, keys, value);
  return addition && mergeChanges(addition, editChange(file.path, ...removeEntries(file.text, map, entry)));
}
