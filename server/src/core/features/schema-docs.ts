import type { AgentFile } from '../project/agent-file';
import { SchemaView } from '../schema/lookup';
import type { DataPath } from '../syntax/tree';
import { listOf } from '../words';
import { inlineCode } from './markup';

/** The formats whose schema for this sort of file gives the key a meaning. */
function readersOf({ project, kind }: AgentFile, key: string): string[] {
  const reads = (schema: string): boolean => {
    const view = SchemaView.of(schema, undefined);
    return view.keys().includes(key) && !view.child(key).get('x-unread');
  };
  return project.formats
    .filter(({ kinds }) => kinds.some(({ role, schema }) => role === kind.role && schema && reads(schema)))
    .map(({ name }) => name);
}

/** What a key does, its values, its default and who reads it, in Markdown. */
export function describeKey(file: AgentFile, view: SchemaView, path: DataPath): string {
  const parts = [view.get('description')];
  const closed = view.schemas.flatMap((schema) => schema.enum ?? []);
  if (closed.length > 1) parts.push(`Values: ${closed.map((value) => inlineCode(String(value))).join(', ')}`);
  if (view.get('default') !== undefined) parts.push(`Default: ${inlineCode(JSON.stringify(view.get('default')))}`);
  if (view.get('deprecationMessage')) parts.push(`**Deprecated.** ${view.get('deprecationMessage')}`);
  const isPortable = path.length === 1 && ['skill', 'command', 'subagent', 'rule'].includes(file.kind.role);
  const readers = isPortable ? readersOf(file, String(path[0])) : [file.format.name];
  if (readers.length > 0) parts.push(`*Read by ${listOf(readers, 'and')}*`);
  return parts.filter(Boolean).join('\n\n');
}
