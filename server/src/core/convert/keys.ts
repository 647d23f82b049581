import { type DataNode, entriesOf, isString, type MapEntry, plainValue, stringsOf } from '../syntax/tree';
import { Field, type Origin } from './model';

function booleanOf(node: DataNode): boolean | undefined {
  return node.type === 'scalar' && typeof node.value === 'boolean' ? node.value : undefined;
}

/**
 * The keys of one map in a source file; `source.keys` gives the outermost. A key that no method takes is reported as
 * dropped, and so is one whose value has the wrong type. An absent map behaves as an empty one.
 */
export class Keys {
  private readonly entries: Map<string, MapEntry>;
  private readonly taken = new Set<string>();
  private readonly inner: Keys[] = [];

  constructor(
    readonly path: string,
    readonly node: DataNode | undefined,
    /** The keys that lead here, for messages. */
    private readonly prefix = '',
    readonly origin: Origin = { path, offset: node?.start ?? 0 },
  ) {
    this.entries = new Map(entriesOf(node).map((entry) => [entry.key, entry]));
  }

  /** The key's value as `convert` reads it. If that gives undefined, the key is not taken. */
  take<Value>(key: string, convert: (node: DataNode) => Value | undefined): Field<Value> | undefined {
    const entry = this.entries.get(key);
    const value = entry && convert(entry.value);
    if (!entry || value === undefined) return undefined;
    this.taken.add(key);
    return new Field(value, { path: this.path, offset: entry.keyRange.start }, key);
  }

  /** Looks without taking. */
  peek(key: string): unknown {
    return plainValue(this.entries.get(key)?.value);
  }

  /** Whether a text occurs in any value, at any depth. */
  mentions(text: string): boolean {
    return JSON.stringify(plainValue(this.node) ?? '').includes(text);
  }

  /** For keys that lose nothing by being left out, such as `$schema`, or that the reader reports itself. */
  skip(...keys: string[]): void {
    for (const key of keys) this.taken.add(key);
  }

  /** For a map that the reader reports as a whole. */
  skipAll(): void {
    for (const key of this.entries.keys()) this.taken.add(key);
  }

  string(key: string): Field<string> | undefined {
    return this.take(key, (node) => (isString(node) ? node.value : undefined));
  }

  number(key: string): Field<number> | undefined {
    return this.take(key, (node) =>
      node.type === 'scalar' && typeof node.value === 'number' ? node.value : undefined,
    );
  }

  boolean(key: string): Field<boolean> | undefined {
    return this.take(key, booleanOf);
  }

  /** A field only if the boolean is `when`; the other value is the default and is taken silently. */
  flag(key: string, when = true, read = booleanOf): Field<true> | undefined {
    const field = this.take(key, read);
    return field?.value === when ? field.with<true>(true) : undefined;
  }

  /** What a table says that the key's word means. Any other word is not taken. */
  choice<Value>(key: string, meanings: Readonly<Record<string, Value>>): Field<Value> | undefined {
    return this.take(key, (node) =>
      isString(node) && Object.hasOwn(meanings, node.value) ? meanings[node.value] : undefined,
    );
  }

  /** The items of the list under a key, which the reader then accounts for. */
  list(key: string): Field<DataNode[]> | undefined {
    return this.take(key, (node) => (node.type === 'list' ? node.items : undefined));
  }

  /** A string, or a list of them. */
  strings(key: string): Field<string[]> | undefined {
    return this.take(key, (node) => {
      const strings = stringsOf(node).map(({ value }) => value);
      return isString(node) || (node.type === 'list' && strings.length === node.items.length) ? strings : undefined;
    });
  }

  /** A map of scalars, each passed to `convert` as text. */
  record<Value>(key: string, convert: (text: string) => Value): Field<Record<string, Value>> | undefined {
    const field = this.take(key, (node) => (node.type === 'map' ? node : undefined));
    if (!field) return undefined;
    const inner = this.enter(key, field.value);
    const pairs = inner.names().flatMap((name) => {
      const text = inner.take(name, (node) => (node.type === 'scalar' ? String(node.value ?? '') : undefined));
      return text ? [[name, convert(text.value)] as const] : [];
    });
    return field.with(Object.fromEntries(pairs));
  }

  names(): string[] {
    return [...this.entries.keys()];
  }

  /** The map under a key, accounted for in the same way. Ask for it once. */
  map(key: string): Keys {
    const field = this.take(key, (node) => (node.type === 'map' ? node : undefined));
    return this.enter(key, field?.value, field?.origin);
  }

  /** The maps in the list under a key. */
  maps(key: string): Keys[] {
    return (this.list(key)?.value ?? []).map((item) => this.enter(key, item));
  }

  /** Each key of this map that holds a map, such as the servers by name. */
  named(): [name: string, keys: Keys][] {
    return [...this.entries.values()].flatMap(({ key, value }) => (value.type === 'map' ? [[key, this.map(key)]] : []));
  }

  /** The keys that nothing took, here and further in. */
  untaken(): { key: string; origin: Origin }[] {
    const own = [...this.entries.values()]
      .filter(({ key }) => !this.taken.has(key))
      .map(({ key, keyRange }) => ({ key: this.prefix + key, origin: { path: this.path, offset: keyRange.start } }));
    return [...own, ...this.inner.flatMap((keys) => keys.untaken())];
  }

  private enter(key: string, node: DataNode | undefined, origin?: Origin): Keys {
    const keys = new Keys(this.path, node, `${this.prefix}${key}.`, origin);
    this.inner.push(keys);
    return keys;
  }
}

/** A number of milliseconds as seconds. */
export function inSeconds(field: Field<number> | undefined): Field<number> | undefined {
  return field?.with(field.value / 1000);
}

/** The model's word for one of a runtime's. */
export function neutral<Word extends string>(table: Partial<Record<Word, string>>, name: unknown): Word | undefined {
  return (Object.keys(table) as Word[]).find((word) => table[word] === name);
}
