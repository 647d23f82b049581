// Puts values into a JSON, JSONC or TOML file and leaves the rest of its text as it is.
import { Refusal } from '../errors';
import { tomlWriter } from '../libraries';
import type { Project } from '../project/project';
import { jsonWithComments, toml } from '../syntax/dialects';
import { type Dialect, Document } from '../syntax/document';
import { json5File } from '../syntax/json5';
import { type Data, type DataNode, limitOf, plainValue } from '../syntax/tree';
import { applyEdits, type TextEdit } from '../text';
import { type Editor, isTable, jsonEditor, tomlEditor } from './config-editors';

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
type Wanted = Map<string, Wanted> | { value: unknown; before?: string } | { items: Map<string, unknown> };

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

/** The same text for equal values, whatever the order of their keys. */
function identityOf(value: unknown): string {
  return JSON.stringify(value, (_, inner) =>
    isTable(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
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
    if ('value' in entry) parent.set(key, { value: plain(entry.value), before: entry.before });
    else {
      const list = known && 'items' in known ? known : { items: new Map() };
      for (const item of entry.items.map(plain)) list.items.set(identityOf(item), item);
      parent.set(key, list);
    }
  }
  return root;
}

function valueOfWanted(wanted: Wanted): unknown {
  if (wanted instanceof Map) return Object.fromEntries([...wanted].map(([key, inner]) => [key, valueOfWanted(inner)]));
  return 'value' in wanted ? wanted.value : [...wanted.items.values()];
}

function editsFor(editor: Editor, node: DataNode, wanted: Wanted, at: string[], replaced: string[]): TextEdit[] {
  if (wanted instanceof Map && node.type === 'map') {
    const present = new Map(node.entries.map((entry) => [entry.key, entry]));
    const missing = [...wanted].filter(([key]) => !present.has(key));
    const inner = [...wanted].flatMap(([key, each]) => {
      const entry = present.get(key);
      return entry ? editsFor(editor, entry.value, each, [...at, key], replaced) : [];
    });
    const members: [string, unknown][] = [];
    for (const [key, each] of missing) {
      const next = 'before' in each && each.before !== undefined ? present.get(each.before) : undefined;
      const placed = next && editor.insertBefore?.(next.keyRange.start, key, valueOfWanted(each));
      if (placed) inner.push(placed);
      else members.push([key, valueOfWanted(each)]);
    }
    return members.length > 0 ? [...inner, ...editor.insert(node, at, members)] : inner;
  }
  if ('items' in wanted && node.type === 'list') {
    const present = new Set(node.items.map((item) => identityOf(plainValue(item))));
    const missing = [...wanted.items].filter(([identity]) => !present.has(identity)).map(([, item]) => item);
    return missing.length > 0 ? editor.append(node, at, missing) : [];
  }
  if (identityOf(plainValue(node)) === identityOf(valueOfWanted(wanted))) return [];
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
  // At one offset, pairs go before new tables, or they would become part of those, and both before what is removed.
  const rank = ({ range, text: added }: TextEdit): number =>
    range.end > range.start ? 2 : Number(isToml && /^\s*\n\[/.test(added));
  edits.sort((a, b) => rank(a) - rank(b));
  const merged = applyEdits(text, edits);
  const result = new Document(merged).read(dialectOf(project, path));
  const inert: Editor = { insert: () => edits, append: () => edits, replace: () => edits };
  if (result.problems.length > 0 || !result.root || editsFor(inert, result.root, wanted, [], []).length > 0) {
    const limit = limitOf(result);
    const cause = limit ? `, since then ${limit}` : ' as it is laid out';
    throw new Refusal(`Nothing was written: the new settings cannot be merged into ${project.display(path)}${cause}.`);
  }
  return { text: merged, replaced };
}
