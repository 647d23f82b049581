import { resolveRef, type Schema } from '../../../schema/schema';

/** A table of facts in one of Claude Code's schemas. */
export function table(schema: 'settings' | 'hooks' | 'mcp' | 'marketplace' | 'rule' | 'skill', name: string): Schema {
  return resolveRef(`claude-code/${schema}#/definitions/${name}`);
}

export function isListed(schema: Schema, value: unknown): boolean {
  return schema.enum?.includes(value) ?? false;
}
