import type { AgentFile } from '../../project/agent-file';
import { loadSchema } from '../../schema/schema';
import { entriesOf, type MapEntry, nodeAt, plainValue, stringsOf } from '../../syntax/tree';
import type { Program } from './config';

export interface Variable {
  /** A sentence on where the value comes from. */
  source: string;
  entry?: MapEntry;
  /** The value when the command line gives none. */
  fallback?: string;
  /** Which command-line argument it is, from 0. */
  position?: number;
}

const BUILT_IN: Record<string, string> = {
  _args: 'All arguments on the command line, as a numbered list.',
  _stdin: 'What is piped into mdflow.',
};

function withFallback(name: string, entry: MapEntry): [string, Variable] {
  const value = plainValue(entry.value);
  const fallback =
    value === null || value === '' ? undefined : typeof value === 'object' ? JSON.stringify(value) : String(value);
  return [name, { source: `Set by --${name} on the command line.`, entry, fallback }];
}

/** The variables that the program fills in for this task, by name. */
export function declaredVariables(file: AgentFile, program: Program): Map<string, Variable> {
  const entries = entriesOf(file.data.root);
  const positional = (name: string, position: number): [string, Variable] => [
    name,
    { source: `Argument ${position + 1} on the command line.`, position },
  ];
  if (program === 'ma') {
    const named = entries
      .filter(({ key }) => /^\$[A-Za-z_]/.test(key))
      .map((entry) => withFallback(entry.key.slice(1), entry));
    return new Map([...named, ...stringsOf(file.node('args')).map(({ value }, index) => positional(value, index))]);
  }
  const numbers = new Set(['_1', '_2', ...(file.text.match(/\b_[1-9]\d?\b/g) ?? [])]);
  const inputs = entriesOf(file.node('_inputs')).map((entry): [string, Variable] => {
    const fallback = plainValue(nodeAt(entry.value, 'default'));
    return [
      entry.key,
      {
        source: `Asked for when the task starts, or set by --${entry.key}.`,
        entry,
        fallback: fallback === undefined ? undefined : String(fallback),
      },
    ];
  });
  return new Map([
    ...inputs,
    ...entries
      .filter(({ key }) => key.startsWith('_') && !systemKeys().includes(key))
      .map((entry) => withFallback(entry.key, entry)),
    ...[...numbers].map((name) => positional(name, Number(name.slice(1)) - 1)),
    ...Object.entries(BUILT_IN).map(([name, source]): [string, Variable] => [name, { source }]),
  ]);
}

export function systemKeys(): string[] {
  return Object.keys(loadSchema('markdown-agent/task').schema.properties ?? {});
}
