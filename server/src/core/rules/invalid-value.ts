import { editChange } from '../change';
import type { AgentFile } from '../project/agent-file';
import { SchemaView } from '../schema/lookup';
import { findSchemaFaults } from '../schema/validate';
import { replaceValue } from '../syntax/edits';
import { type DataPath, entryOf, type ScalarNode } from '../syntax/tree';
import { span } from '../text';
import { nearest } from '../words';
import type { Fix, Rule } from './rule';
import { droppedEntry, hasSchema, headOf, nameOf, SCHEMA_EVIDENCE, schemaFaults } from './schema-faults';

/** The value that was meant, as it would be written. */
function correction(file: AgentFile, node: ScalarNode, view: SchemaView): string | undefined {
  const { value } = node;
  const source = file.text.slice(node.start, node.end);
  const types = view.types();
  if (typeof value !== 'string')
    return value !== null && types.includes('string') && !view.get('enum') ? JSON.stringify(source) : undefined;
  const near = nearest(
    value,
    [...view.values().keys()].filter((each) => typeof each === 'string'),
  );
  if (near) return replaceValue(file.text, node, near, file.data.syntax).text;
  if (types.includes('boolean') && /^(true|false)$/i.test(value)) return value.toLowerCase();
  if ((types.includes('number') || types.includes('integer')) && /^[1-9]\d*$/.test(value)) return value;
  const wantsList = types.includes('array') && !types.includes('string') && !value.includes(',');
  return wantsList ? `[${JSON.stringify(value)}]` : undefined;
}

/** Whether a valid top-level setting stands below a table's header, which in TOML makes it part of that table. */
function belongsAtTop(file: AgentFile, path: DataPath): boolean {
  const { root, syntax } = file.data;
  const { schema } = file.kind;
  if (syntax !== 'toml' || path.length < 2 || root?.type !== 'map' || !schema) return false;
  const [key, table] = [String(path.at(-1)), path.slice(0, -1)];
  const top = SchemaView.of(schema, root);
  if (!top.keys().includes(key) || top.at(table).keys().includes(key)) return false;
  const entry = entryOf(file.node(...table), key);
  return entry !== undefined && findSchemaFaults(schema, { ...root, entries: [entry] }).invalid.length === 0;
}

export const invalidValue: Rule = {
  id: 'invalid-value',
  severity: 'error',
  summary: 'A value has a type or form that the runtime does not accept.',
  reason:
    'The message says what the fault costs in that place: the value alone, one entry or the whole file. ' +
    'It is an error where the runtime drops the entry or the file, and a warning where it ignores the value.' +
    ' It is information where that gives what was meant, as with `memory: none` or `arguments` that the body never uses.',
  evidence: SCHEMA_EVIDENCE,
  kinds: hasSchema,
  examples: {
    wrong: { '.agentwright.json': '{ "ignore": "vendor" }\n' },
    right: { '.agentwright.json': '{ "ignore": ["vendor"] }\n' },
  },
  check(file, report) {
    for (const { path, view, expected } of file.derive(schemaFaults).invalid) {
      const outcome = view.inherited('x-invalid');
      if (!outcome || outcome.severity === 'off') continue;
      const { node } = view;
      const isShort = node?.type === 'scalar' && node.end > node.start && node.style !== 'block';
      const range = isShort ? span(node.start, node.end) : headOf(file, path);
      const isMisplaced = belongsAtTop(file, path);
      const text = isShort && !isMisplaced ? correction(file, node, view) : undefined;
      // A value that starts to work can let the agent do more, so the author decides.
      const fixes: Fix[] = text
        ? [{ title: `Change to ${text}`, safe: false, change: editChange(file.path, { range, text }) }]
        : [];
      const top = outcome.severity === 'warning' ? file.entry(String(path[0])) : undefined;
      const fault = isMisplaced ? 'belongs at the top of the file, above the first [table]' : `must be ${expected}`;
      report({
        range,
        severity: top && file.kind.achievesAnyway?.(file, top) ? 'info' : outcome.severity,
        effect: outcome.effect,
        isSlight: outcome.slight,
        disables: droppedEntry(file, path.slice(0, -1), outcome),
        cause: typeof path.at(-1) === 'number' ? `${nameOf(path)} ${expected}` : undefined,
        message: `${outcome.effect}: ${nameOf(path)} ${fault}.`,
        fixes,
      });
    }
  },
};
