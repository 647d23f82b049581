import { loadSchema, resolveRef, type Schema } from '../../schema/schema';

/** How an engine is started. */
export interface Engine {
  /** Its id among the formats, if it is one. */
  runtime?: string;
  /** Keys that every task starts with. */
  defaults: Record<string, unknown>;
  /** Keys that mdflow adds unless `_isolated` is false. */
  isolation: Record<string, unknown>;
  /** Keys that an interactive run leaves out. */
  printOnly: string[];
  /** The flag that carries the body in an interactive run. */
  interactiveFlag?: string;
  /** Its name for `max-tokens`; without one, mdflow drops that key and `temperature`. */
  maxTokens?: string;
  systemPrompt?: 'flags' | 'repeated-flags' | 'config' | 'environment';
}

export function engineNames(): string[] {
  return loadSchema('markdown-agent/engines').schema.enum as string[];
}

function definition(name: string): Schema | undefined {
  return engineNames().includes(name) ? resolveRef(`markdown-agent/engines#/definitions/${name}`) : undefined;
}

/** Undefined for any other program, which gets the task's keys as they are. */
export function engineNamed(name: string): Engine | undefined {
  return definition(name)?.const as Engine | undefined;
}

export function commonFlags(engine: string | undefined): Map<string, Schema> {
  return new Map(Object.entries(definition(engine ?? '')?.properties ?? {}));
}
