// The body as a Liquid template. It is parsed and analysed, never rendered, and no include is followed.
import type { Liquid, Template, Value } from 'liquidjs';
import { liquid } from '../../libraries';
import type { AgentFile } from '../../project/agent-file';
import { lineAround, type Range, span } from '../../text';

export interface VariableUse {
  name: string;
  range: Range;
}

export interface TemplateFault {
  range: Range;
  message: string;
  /** One half of a block is there without the other. */
  isHalfBlock: boolean;
}

/** What Liquid throws. Only a tag's token has a name. */
interface LiquidFailure {
  token?: { begin: number; end: number; name?: string };
  message: string;
  originalError?: unknown;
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

let engine: Liquid | undefined;

export function liquidEngine(): Liquid {
  if (!engine) {
    // With its own, empty set of templates the engine has no way to the disk.
    engine = new (liquid().Liquid)({ templates: {}, relativeReference: false });
    for (const name of ['shell_escape', 'q']) engine.registerFilter(name, String);
  }
  return engine;
}

function failureIn(text: string): LiquidFailure | undefined {
  try {
    liquidEngine().parse(text);
    return undefined;
  } catch (error) {
    return error as LiquidFailure;
  }
}

/** Where and why a text is no Liquid; undefined also if it is too costly to tell. */
export function syntaxFaultIn(text: string): { offset: number; message: string } | undefined {
  const failure = isWorthParsing(text) ? failureIn(text) : undefined;
  if (!failure || isOutOfStack(failure)) return undefined;
  return { offset: failure.token?.begin ?? 0, message: withoutPlace(failure.message) };
}

function isWorthParsing(text: string): boolean {
  const tags = text.match(/\{[{%]/g)?.length ?? 0;
  return tags > 0 && tags * text.length <= MAX_WORK;
}

/** Running out of stack on deep nesting says nothing about the template. */
function isOutOfStack(failure: LiquidFailure): boolean {
  const cause = failure.originalError ?? failure;
  // It is a `SyntaxError` if the stack ends while one of Liquid's regular expressions is compiled.
  return cause instanceof RangeError || cause instanceof SyntaxError;
}

function withoutPlace(message: string): string {
  return message.replace(/, line:\d+, col:\d+$/, '');
}

/** Whether the tag continues a block that was never opened, or is at fault only for want of its end tag. */
function isHalfBlock({ token }: LiquidFailure, body: string): boolean {
  if (!token?.name) return false;
  if (!liquidEngine().tags[token.name]) return /^e(?:nd|ls)/.test(token.name);
  return failureIn(`${body}{% end${token.name} %}`)?.token?.begin !== token.begin;
}

function faultOf(failure: LiquidFailure, body: string, { text, data }: AgentFile): TemplateFault {
  const { token, message } = failure;
  const start = data.bodyStart + (token?.begin ?? 0);
  const end = Math.min(Math.max(data.bodyStart + (token?.end ?? 0), start + 2), lineAround(text, start).end);
  const range = span(start, Math.max(start, end));
  return { range, message: withoutPlace(message), isHalfBlock: isHalfBlock(failure, body) };
}

function valuesIn(templates: Template[]): Value[] {
  const library = liquid();
  return templates.flatMap((template) => [
    ...[...(template.arguments?.() ?? [])].filter((each) => each instanceof library.Value),
    ...valuesIn(template.children ? library.toValueSync(template.children(false, true)) : []),
  ]);
}

function unknownFilterIn(templates: Template[], { text, data }: AgentFile): VariableUse | undefined {
  const unknown = valuesIn(templates).flatMap(({ initial, filters }) => {
    const name = filters.find((filter) => !liquidEngine().filters[filter.name])?.name;
    return name ? { name, after: initial.postfix.reduce((last, { end }) => Math.max(last, end), 0) } : [];
  });
  const [first] = unknown.sort((a, b) => a.after - b.after);
  if (!first) return undefined;
  // A filter does not tell its place, only the value before it does.
  const { name } = first;
  const from = data.bodyStart + first.after;
  for (const { 0: written, 1: word, index } of text.slice(from).matchAll(/\|\s*([\w?\-\u0080-\uffff]+)/g)) {
    const end = from + index + written.length;
    if (word === name) return { name, range: span(end - name.length, end) };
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
    return { templates, variables: variablesIn(templates, file), unknownFilter: unknownFilterIn(templates, file) };
  } catch (error) {
    const failure = error as LiquidFailure;
    return { templates: [], variables: [], fault: isOutOfStack(failure) ? undefined : faultOf(failure, body, file) };
  }
}
