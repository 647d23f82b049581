import type { FileKind } from '../formats/format';
import type { AgentFile } from '../project/agent-file';
import { SchemaView } from '../schema/lookup';
import type { MistakenKey, Outcome } from '../schema/schema';
import { findSchemaFaults, type KeyUse, type SchemaFaults } from '../schema/validate';
import { type DataNode, type DataPath, entryOf, type MapEntry, type MapNode } from '../syntax/tree';
import { lineAround, type Range, span } from '../text';
import { nearest } from '../words';
import type { Rule } from './rule';

export const SCHEMA_EVIDENCE: Rule['evidence'] = {
  basis: 'observed',
  source: 'the [versions](../runtimes.md) of the runtimes that were run; for the others it rests on their documents',
};

export function hasSchema(kind: FileKind): boolean {
  return kind.schema !== undefined;
}

/** A comment or trailing comma leaves the tree whole; after any other problem its keys cannot be trusted. */
export function isWellFormed({ data }: AgentFile): boolean {
  return data.problems.every(({ code }) => code === 'comment' || code === 'trailing-comma');
}

export function schemaFaults(file: AgentFile): SchemaFaults {
  const nothing: MapNode = { type: 'map', ...lineAround(file.text, 0), entries: [], inline: false };
  if (file.kind.schema && isWellFormed(file)) return findSchemaFaults(file.kind.schema, file.data.root ?? nothing);
  return { invalid: [], missing: [], unknown: [], deprecated: [] };
}

export interface UnknownKey extends KeyUse {
  /** Set when the schema knows this mistake, or a known key is spelt almost the same. */
  mistake: (MistakenKey & { isSlip: boolean }) | undefined;
  /** It holds keys that belong beside it, a missing one among them. */
  isWrapper?: boolean;
}

/** A key is no slip if the one that it is near could not hold its value, as with a list under `agents`, near `agent`. */
function couldHold(view: SchemaView, value: DataNode): boolean {
  const types = view.types();
  if (value.type === 'scalar' || types.length === 0 || types.includes('array')) return true;
  const fits = ({ key, value: inner }: MapEntry): boolean =>
    view.keys().includes(key) ||
    (inner.type === 'scalar'
      ? view
          .child(key)
          .types()
          .some((type) => type !== 'object')
      : view.child(key).isKnown);
  const isOpen = view.keys().length === 0 && view.get('additionalProperties') === undefined;
  return (
    types.includes('object') &&
    (value.type === 'list' || isOpen || value.entries.length === 0 || value.entries.some(fits))
  );
}

/** One known key is not enough: `author` holds a `name` of its own. */
function wraps({ map, view, entry }: KeyUse, missing: SchemaFaults['missing']): boolean {
  const holdsMissing = missing.some((fault) => fault.view.node === map && entryOf(entry.value, fault.key));
  return holdsMissing && view.keys().filter((key) => entryOf(entry.value, key)).length > 1;
}

export function unknownKeys(file: AgentFile): UnknownKey[] {
  const { unknown, missing } = file.derive(schemaFaults);
  return unknown.map((use) => {
    const { key } = use.entry;
    const listed = use.view.schemas.find((schema) => Object.hasOwn(schema['x-mistaken'] ?? {}, key))?.['x-mistaken']?.[
      key
    ];
    const { value } = use.entry;
    if (listed) {
      const applies = !listed.when || new RegExp(listed.when).test(file.text.slice(value.start, value.end));
      return { ...use, mistake: applies ? { ...listed, isSlip: false } : undefined };
    }
    if (wraps(use, missing)) return { ...use, mistake: undefined, isWrapper: true };
    const near = nearest(key, use.view.keys());
    return {
      ...use,
      mistake:
        near && !entryOf(use.map, near) && couldHold(use.view.child(near), value)
          ? { use: near, isSlip: true }
          : undefined,
    };
  });
}

/** The map at `path`, if it is one of a collection, such as a server, and `outcome` is that the runtime drops it. */
export function droppedEntry(file: AgentFile, path: DataPath, outcome: Outcome): Range | undefined {
  const name = path.at(-1);
  if (outcome.severity !== 'error' || name === undefined) return undefined;
  const holder = SchemaView.of(file.kind.schema as string, file.data.root).at(path.slice(0, -1));
  const entry = holder.child(name);
  const isDropped = entry.get('x-invalid') === outcome && !holder.keys().includes(String(name));
  return isDropped && entry.node?.type === 'map' ? span(entry.node.start, entry.node.end) : undefined;
}

/** Where to point for a whole map or list: its key, or else its first line. */
export function headOf(file: AgentFile, path: DataPath): Range {
  const last = path.at(-1);
  const key = typeof last === 'string' ? entryOf(file.node(...path.slice(0, -1)), last)?.keyRange : undefined;
  const node = path.length > 0 || file.data.syntax === 'json' ? file.node(...path) : undefined;
  if (key || !node) return key ?? lineAround(file.text, 0);
  return span(node.start, Math.min(node.end, lineAround(file.text, node.start).end));
}

/** A value's name in a message: its key, or "an item of" its list. */
export function nameOf(path: DataPath): string {
  const last = path.at(-1);
  if (last === undefined) return 'the top level';
  return typeof last === 'number' ? `each item of ${nameOf(path.slice(0, -1))}` : JSON.stringify(last.slice(0, 80));
}
