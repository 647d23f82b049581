// The one way from a place in the data to what the schema says about it.
import { type DataNode, type DataPath, isString, nodeAt } from '../syntax/tree';
import { loadSchema, resolveRef, type Schema } from './schema';

/** Understands the conditions that our schemas use: being text or a list, a pattern, required keys, keys with a `const` or `enum`, and `anyOf` these. */
function satisfies(condition: Schema, node: DataNode | undefined): boolean {
  if (condition.type === 'string' && node && !isString(node)) return false;
  if (condition.type === 'array' && node && node.type !== 'list') return false;
  if (condition.pattern && isString(node) && !new RegExp(condition.pattern, 'u').test(node.value)) return false;
  if (condition.anyOf?.every((each) => !satisfies(each, node))) return false;
  if (condition.required?.some((key) => !nodeAt(node, key))) return false;
  return Object.entries(condition.properties ?? {}).every(([key, expected]) => {
    const value = nodeAt(node, key);
    return !value || (value.type === 'scalar' && (expected.enum ?? [expected.const]).includes(value.value));
  });
}

/** A schema with all that it pulls in, the most specific first. */
function flatten(schema: Schema, node: DataNode | undefined, into: Schema[]): Schema[] {
  into.push(schema);
  const branch = schema.if && (satisfies(schema.if, node) ? schema.then : schema.else);
  if (branch) flatten(branch, node, into);
  if (schema.$ref) flatten(resolveRef(schema.$ref), node, into);
  for (const group of [schema.allOf, schema.anyOf, schema.oneOf]) {
    if (group) for (const part of group) flatten(part, node, into);
  }
  return into;
}

function childSchema(schema: Schema, step: string | number): Schema | undefined {
  if (typeof step === 'number') return schema.items;
  if (schema.properties && Object.hasOwn(schema.properties, step)) return schema.properties[step];
  for (const pattern in schema.patternProperties) {
    if (new RegExp(pattern, 'u').test(step)) return schema.patternProperties[pattern];
  }
  if (schema.additionalProperties === true) return {};
  return schema.additionalProperties || undefined;
}

/** The schemas that apply to one value. */
export class SchemaView {
  private constructor(
    readonly schemas: Schema[],
    readonly node: DataNode | undefined,
    private readonly parent: SchemaView | undefined,
  ) {}

  static of(id: string, root: DataNode | undefined): SchemaView {
    return new SchemaView(flatten(loadSchema(id).schema, root, []), root, undefined);
  }

  /** False for a key that the schema does not describe. */
  get isKnown(): boolean {
    return this.schemas.length > 0;
  }

  child(step: string | number, node: DataNode | undefined = nodeAt(this.node, step)): SchemaView {
    const schemas: Schema[] = [];
    for (const schema of this.schemas) {
      const inner = childSchema(schema, step);
      if (inner) flatten(inner, node, schemas);
    }
    return new SchemaView(schemas, node, this);
  }

  at(path: DataPath): SchemaView {
    return path.reduce<SchemaView>((view, step) => view.child(step), this);
  }

  get<Key extends keyof Schema>(key: Key): Schema[Key] {
    return this.schemas.find((schema) => schema[key] !== undefined)?.[key];
  }

  inherited<Key extends keyof Schema>(key: Key): Schema[Key] {
    return this.get(key) ?? this.parent?.inherited(key);
  }

  keys(): string[] {
    return [...new Set(this.schemas.flatMap((schema) => Object.keys(schema.properties ?? {})))];
  }

  types(): string[] {
    return [...new Set(this.schemas.flatMap((schema) => schema.type ?? []))];
  }

  /** The closed and the suggested values, each with its meaning where the schema gives one. */
  values(): Map<unknown, string | undefined> {
    const values = new Map<unknown, string | undefined>();
    for (const schema of this.schemas) {
      if (schema.const !== undefined) values.set(schema.const, schema.description);
      for (const [index, value] of (schema.enum ?? schema.examples ?? []).entries()) {
        values.set(value, values.get(value) ?? schema.enumDescriptions?.[index]);
      }
    }
    return values;
  }
}
