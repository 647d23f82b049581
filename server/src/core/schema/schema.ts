import type { ValidateFunction } from 'ajv';
import type { SymbolKind } from '../project/symbols';
import type { Severity } from '../rules/rule';

/** What a runtime does about a fault. `effect` is a clause such as "Claude Code drops the subagent". */
export interface Outcome {
  severity: Severity | 'off';
  effect: string;
  /** See `Problem.isSlight`. */
  slight?: boolean;
}

/** A key that authors bring from another format or an older spelling. */
export interface MistakenKey {
  /** The key that does the job here, if one does. */
  use?: string;
  /** A regular expression that the value's text must hold; with another value the key is merely unknown. */
  when?: string;
  /** A clause that says what is lost. */
  effect?: string;
  severity?: Severity | 'off';
  /** See `Problem.isSlight`. */
  slight?: boolean;
}

/** JSON Schema draft 7, with the annotations that `docs/architecture.md` describes. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  default?: unknown;
  const?: unknown;
  pattern?: string;
  enum?: unknown[];
  examples?: unknown[];
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  if?: Schema;
  then?: Schema;
  else?: Schema;
  /** What each of `enum`, or of `examples`, means. */
  enumDescriptions?: string[];
  deprecationMessage?: string;
  /** The three outcomes are inherited by everything below; without one, that fault is not reported. */
  'x-invalid'?: Outcome;
  'x-missing'?: Outcome;
  'x-unknown'?: Outcome;
  'x-mistaken'?: Record<string, MistakenKey>;
  /** Words for a valid value where the keywords say it badly, such as "lower-case letters and hyphens". */
  'x-expected'?: string;
  /** Kinds of the project's own names that complete here, such as `skill`. */
  'x-symbols'?: SymbolKind[];
  /** The runtime tolerates this key but does nothing with it. */
  'x-unread'?: boolean;
  /** Keys that the header of an empty file starts with. */
  'x-header'?: string[];
}

export interface CompiledSchema {
  schema: Schema;
}

const loaded = new Map<string, CompiledSchema>();
const validators = new Map<string, ValidateFunction>();
const resolved = new Map<string, Schema>();

/** `id` is the path under `schemas/` without `.json`. */
export function loadSchema(id: string): CompiledSchema {
  if (!loaded.has(id)) loaded.set(id, require(`#schemas/${id}`));
  return loaded.get(id) as CompiledSchema;
}

/** The build compiles each schema with ajv. */
export function loadValidator(id: string): ValidateFunction {
  if (!validators.has(id)) validators.set(id, require(`#schemas/${id}-validator`).validate);
  return validators.get(id) as ValidateFunction;
}

/** The build has rewritten every `$ref` as `ID#/POINTER`. */
export function resolveRef(ref: string): Schema {
  const known = resolved.get(ref);
  if (known) return known;
  const [id = '', pointer = ''] = ref.split('#');
  const steps = pointer.split('/').slice(1);
  const schema = steps.reduce(
    (outer, step) => (outer as Record<string, Schema>)[step] as Schema,
    loadSchema(id).schema,
  );
  resolved.set(ref, schema);
  return schema;
}
