import type { ErrorObject } from 'ajv';
import {
  type DataNode,
  type DataPath,
  entriesOf,
  type MapEntry,
  type MapNode,
  nodeAt,
  plainValue,
} from '../syntax/tree';
import { count, listOf } from '../words';
import { SchemaView } from './lookup';
import { loadValidator } from './schema';

export interface InvalidValue {
  path: DataPath;
  view: SchemaView;
  /** Completes "must be …". */
  expected: string;
}

export interface MissingKey {
  /** Of the map that lacks the key. */
  path: DataPath;
  view: SchemaView;
  key: string;
}

export interface KeyUse {
  path: DataPath;
  /** Of the map that holds the key. */
  view: SchemaView;
  map: MapNode;
  entry: MapEntry;
}

export interface SchemaFaults {
  invalid: InvalidValue[];
  missing: MissingKey[];
  unknown: KeyUse[];
  deprecated: KeyUse[];
}

const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a mapping',
};

const BOUND_WORDS: Record<string, (limit: number) => string> = {
  minimum: (limit) => `at least ${limit}`,
  maximum: (limit) => `at most ${limit}`,
  exclusiveMinimum: (limit) => `above ${limit}`,
  minLength: (limit) => `at least ${count(limit, 'character')} long`,
  maxLength: (limit) => `at most ${count(limit, 'character')} long`,
  minItems: (limit) => `a list of at least ${count(limit, 'item')}`,
  minProperties: (limit) => `a mapping with at least ${count(limit, 'key')}`,
};

/** Their branches' errors say more, and unknown keys are found by the walk below. */
const SUMMARY_KEYWORDS = new Set(['anyOf', 'oneOf', 'if', 'additionalProperties']);

function expectation(view: SchemaView, errors: ErrorObject[]): string {
  const worded = view.get('x-expected');
  if (worded) return worded;
  const bound = errors.find((error) => error.keyword in BOUND_WORDS);
  if (bound) return BOUND_WORDS[bound.keyword]?.(bound.params.limit) as string;
  const pattern = errors.find((error) => error.keyword === 'pattern');
  if (pattern) return `text that matches ${pattern.params.pattern}`;
  if (errors.some((error) => error.keyword === 'uniqueItems')) return 'a list without repeats';
  const choices = view.schemas.flatMap((schema): string[] => {
    const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
    if (values) return values.map((value) => JSON.stringify(value));
    return [schema.type ?? []].flat().flatMap((type) => TYPE_WORDS[type] ?? []);
  });
  return listOf([...new Set(choices)]) || 'of another form';
}

function toPath(root: DataNode, pointer: string): DataPath {
  const path: (string | number)[] = [];
  for (const step of pointer.split('/').slice(1)) {
    path.push(nodeAt(root, ...path)?.type === 'list' ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~'));
  }
  return path;
}

function collectErrors(top: SchemaView, root: DataNode, errors: ErrorObject[], faults: SchemaFaults): void {
  const byPointer = new Map<string, ErrorObject[]>();
  const withFaultInside = new Set<string>();
  for (const error of errors) {
    const pointer = error.instancePath;
    if (error.keyword === 'required' || error.keyword === 'additionalProperties') withFaultInside.add(pointer);
    for (let at = pointer.lastIndexOf('/'); at >= 0; at = at ? pointer.lastIndexOf('/', at - 1) : -1) {
      withFaultInside.add(pointer.slice(0, at));
    }
    if (!SUMMARY_KEYWORDS.has(error.keyword)) byPointer.set(pointer, [...(byPointer.get(pointer) ?? []), error]);
  }
  for (const [pointer, group] of byPointer) {
    const path = toPath(root, pointer);
    const view = top.at(path);
    const required = group.filter((error) => error.keyword === 'required');
    for (const key of new Set(required.map((error) => error.params.missingProperty)))
      faults.missing.push({ path, view, key });
    // A fault inside means that one branch of a union fitted, so the other branches' complaints are noise.
    if (!withFaultInside.has(pointer)) faults.invalid.push({ path, view, expected: expectation(view, group) });
  }
}

function collectKeys(view: SchemaView, path: DataPath, faults: SchemaFaults): void {
  const node = view.node;
  if (node?.type === 'list') {
    for (const [index, item] of node.items.entries()) {
      if (item.type !== 'scalar') collectKeys(view.child(index, item), [...path, index], faults);
    }
  }
  if (node?.type !== 'map') return;
  const listsKeys = view.get('properties') !== undefined;
  for (const entry of entriesOf(node)) {
    const inner = view.child(entry.key, entry.value);
    if (!inner.isKnown) {
      if (listsKeys) faults.unknown.push({ path, view, map: node, entry });
      continue;
    }
    if (inner.get('deprecationMessage')) faults.deprecated.push({ path, view, map: node, entry });
    if (entry.value.type !== 'scalar') collectKeys(inner, [...path, entry.key], faults);
  }
}

export function findSchemaFaults(id: string, root: DataNode): SchemaFaults {
  const faults: SchemaFaults = { invalid: [], missing: [], unknown: [], deprecated: [] };
  const validate = loadValidator(id);
  const top = SchemaView.of(id, root);
  if (!validate(plainValue(root))) collectErrors(top, root, validate.errors ?? [], faults);
  collectKeys(top, [], faults);
  return faults;
}
