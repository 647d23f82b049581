// The body as a Liquid template. It is parsed and analysed, never rendered, and no include is followed.
import type { Liquid, Template } from 'liquidjs';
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
