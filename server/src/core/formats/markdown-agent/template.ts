// The body as a Liquid template. It is parsed and analysed, never rendered, and no include is followed.
import type { Liquid, Template } from 'liquidjs';
import { liquid } from '../../libraries';
import type { AgentFile } from '../../project/agent-file';
import { loadSchema } from '../../schema/schema';
import { entriesOf, type MapEntry, nodeAt, plainValue, stringsOf } from '../../syntax/tree';
import { lineAround, type Range, span } from '../../text';
import type { Program } from './config';

export interface VariableUse {
  name: string;
  range: Range;
}

export interface TemplateFault {
  range: Range;
  message: string;
}

export interface Analysis {
  templates: Template[];
  /** Variables that the template does not set itself. */
  variables: VariableUse[];
  fault?: TemplateFault;
  /** The first filter that does not exist. */
  unknownFilter?: VariableUse;
}

/** Liquid finds each tag's line by reading the body from its start. A template that needs more is not judged. */
const MAX_WORK = 100_000_000;

const engines = new Map<boolean, Liquid>();

export function liquidEngine(strictFilters = false): Liquid {
  if (!engines.has(strictFilters)) {
    // With its own, empty set of templates the engine has no way to the disk.
    const engine = new (liquid().Liquid)({ strictFilters, templates: {}, relativeReference: false });
    for (const name of ['shell_escape', 'q']) engine.registerFilter(name, String);
    engines.set(strictFilters, engine);
  }
  return engines.get(strictFilters) as Liquid;
}

/** Where and why a text is no Liquid; undefined also if it is too costly to tell. */
export function syntaxFaultIn(text: string): { offset: number; message: string } | undefined {
  if (!isWorthParsing(text)) return undefined;
  try {
    liquidEngine().parse(text);
    return undefined;
  } catch (error) {
    const { token, message } = error as { token?: { begin: number }; message: string };
    return isOutOfStack(error) ? undefined : { offset: token?.begin ?? 0, message: withoutPlace(message) };
  }
}

function isWorthParsing(text: string): boolean {
  const tags = text.match(/\{[{%]/g)?.length ?? 0;
  return tags > 0 && tags * text.length <= MAX_WORK;
}

/** Running out of stack on deep nesting says nothing about the template. */
function isOutOfStack(error: unknown): boolean {
  return error instanceof RangeError || /call stack/.test(String(error));
}

function withoutPlace(message: string): string {
  return message.replace(/, line:\d+, col:\d+$/, '');
}

function faultOf(error: unknown, { text, data }: AgentFile): TemplateFault {
  const { token, message } = error as { token?: { begin: number; end: number }; message: string };
  const start = data.bodyStart + (token?.begin ?? 0);
  const end = Math.min(Math.max(data.bodyStart + (token?.end ?? 0), start + 2), lineAround(text, start).end);
  return { range: span(start, Math.max(start, end)), message: withoutPlace(message) };
}

function unknownFilterIn(body: string, file: AgentFile): VariableUse | undefined {
  try {
    if (body.includes('|')) liquidEngine(true).parse(body);
  } catch (error) {
    const { range, message } = faultOf(error, file);
    const name = /^undefined filter: (\S+)/.exec(message)?.[1];
    const at = name ? file.text.indexOf(name, file.text.indexOf('|', range.start)) : -1;
    if (name && at >= 0) return { name, range: span(at, at + name.length) };
  }
  return undefined;
}

function variablesIn(templates: Template[], { document, data }: AgentFile): VariableUse[] {
  const { globals } = liquid().analyzeSync(templates, { partials: false });
  const first = document.lines.positionAt(data.bodyStart).line;
  return Object.entries(globals)
    .flatMap(([name, uses]) =>
      uses.map(({ location }) => {
        const start = document.lines.offsetAt({ line: first + location.row - 1, character: location.col - 1 });
        return { name, range: span(start, start + name.length) };
      }),
    )
    .sort((a, b) => a.range.start - b.range.start);
}

export function analyseTemplate(file: AgentFile): Analysis {
  const body = file.text.slice(file.data.bodyStart);
  if (!isWorthParsing(body)) return { templates: [], variables: [] };
  try {
    const templates = liquidEngine().parse(body);
    return { templates, variables: variablesIn(templates, file), unknownFilter: unknownFilterIn(body, file) };
  } catch (error) {
    return { templates: [], variables: [], fault: isOutOfStack(error) ? undefined : faultOf(error, file) };
  }
}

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
