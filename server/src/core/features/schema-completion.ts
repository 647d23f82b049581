import type { AgentFile } from '../project/agent-file';
import { visibleDefinitions } from '../project/visible-names';
import { SchemaView } from '../schema/lookup';
import { spell } from '../syntax/edits';
import { entriesOf, type Scalar } from '../syntax/tree';
import { span } from '../text';
import type { Completion } from './assistant';
import { type Cursor, cursorAt } from './cursor';
import { describeKey } from './schema-docs';

const SEPARATORS = { yaml: ': ', json: ': ', toml: ' = ' } as const;

function completeKeys(file: AgentFile, cursor: Cursor, view: SchemaView): Completion[] {
  const { syntax } = file.data;
  const present = new Set(entriesOf(view.node).map(({ key }) => key));
  const needsValue = cursor.needsValue || cursor.on === 'value';
  const quote = cursor.isQuoted ? (file.text[cursor.range.start - 1] ?? '"') : '';
  const takesQuote = needsValue && quote !== '' && file.text[cursor.range.end] === quote;
  const range = span(cursor.range.start, cursor.range.end + (takesQuote ? 1 : 0));
  return view
    .keys()
    .filter((key) => !present.has(key) && !view.child(key).get('deprecationMessage'))
    .map((key) => {
      const inner = view.child(key);
      const name = syntax === 'json' && !cursor.isQuoted ? JSON.stringify(key) : key;
      return {
        label: key,
        kind: 'key',
        range,
        insert: needsValue ? name + quote + SEPARATORS[syntax] : name,
        continues: needsValue && (inner.values().size > 0 || inner.get('x-symbols') !== undefined),
        documentation: describeKey(file, inner, [...cursor.path, key]),
      };
    });
}

function completeValues(file: AgentFile, offset: number, cursor: Cursor, view: SchemaView): Completion[] {
  const { syntax } = file.data;
  // Where a list may also be one string, its items complete there too, word by word.
  const takesWords = view.types().includes('array') && view.types().includes('string');
  const views = takesWords ? [view, view.child(0)] : [view];
  const typed = takesWords ? (/(?<![^\s,])[^\s,]*$/.exec(cursor.before)?.[0] ?? '') : cursor.before;
  const rest = takesWords ? (/^[^\s,]*/.exec(cursor.after)?.[0] ?? '') : cursor.after;
  // A value may go on over several lines, and the cursor's range covers only its own.
  const range = span(
    Math.max(cursor.range.start, offset - typed.length),
    Math.min(cursor.range.end, offset + rest.length),
  );
  const gap = syntax === 'yaml' && file.text[range.start - 1] === ':' && cursor.before === '' ? ' ' : '';
  const written = (value: unknown): string =>
    cursor.isQuoted || typed !== cursor.before ? String(value) : gap + spell(value as Scalar, syntax);
  const values = new Map(views.flatMap((each) => [...each.values()]));
  if (view.types().includes('boolean') && !cursor.isQuoted)
    for (const flag of [true, false]) values.set(flag, values.get(flag));
  const symbols = views.flatMap((each) => each.get('x-symbols') ?? []);
  const names = new Map(visibleDefinitions(file, symbols).map(({ name, path }) => [name, file.project.display(path)]));
  return [
    ...[...names].map(
      ([name, detail]): Completion => ({ label: name, kind: 'name', range, insert: written(name), detail }),
    ),
    ...[...values]
      .filter(([value]) => typeof value !== 'object')
      .map(
        ([value, documentation]): Completion => ({
          label: String(value),
          kind: 'value',
          range,
          insert: written(value),
          documentation,
        }),
      ),
  ];
}

export function completeFromSchema(file: AgentFile, offset: number): Completion[] {
  const cursor = file.kind.schema ? cursorAt(file, offset) : undefined;
  if (!cursor || !file.kind.schema) return [];
  const view = SchemaView.of(file.kind.schema, cursor.root).at(cursor.path);
  if (cursor.on === 'key') return completeKeys(file, cursor, view);
  // After a dash, a word may still become the first key of a mapping.
  const mayBeKey = file.data.syntax === 'yaml' && typeof cursor.path.at(-1) === 'number' && !cursor.isQuoted;
  return [...completeValues(file, offset, cursor, view), ...(mayBeKey ? completeKeys(file, cursor, view) : [])];
}
