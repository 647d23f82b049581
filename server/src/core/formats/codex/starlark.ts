// Reads a `.rules` file without running it: the top-level calls whose arguments are all literal become data.
import { MAX_NESTING } from '../../limits';
import { loadSchema } from '../../schema/schema';
import type { Dialect } from '../../syntax/document';
import {
  checkLength,
  type Data,
  type DataNode,
  type ListNode,
  limitProblem,
  type MapEntry,
  type MapNode,
  type SyntaxProblem,
} from '../../syntax/tree';
import { BOM, lineAround, type Range, span, textStart } from '../../text';

export interface RulesData extends Data {
  /** Where the file computes something, so that its rules are not all in `root`. */
  computed: Range[];
}

interface Token extends Range {
  type: 'string' | 'word' | 'mark' | 'bad';
  text: string;
}

/** Runs of plain characters are matched in one step, so that a long string needs no deep stack. */
const STRING = /[rfb]{0,2}(?:QQQ[^Q\\]*(?:(?:\\.|Q(?!QQ))[^Q\\]*)*QQQ|Q[^Q\\\n]*(?:\\\r?.[^Q\\\n]*)*Q)/.source;
const MARK = /[-+*/%=<>!&|^~.,:;()[\]{}]/.source;
const KEYWORD = /^(?:and|break|continue|def|elif|else|for|if|in|lambda|load|not|or|pass|return)$/;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
const ESCAPES: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  '\n': '',
  '\r\n': '',
  '\\': '\\',
  '"': '"',
  "'": "'",
};

function* tokensOf(text: string): Generator<Token> {
  const strings = ['"', "'"].map((quote) => STRING.replaceAll('Q', quote)).join('|');
  const token = new RegExp(
    `(?<gap>\\s+|#[^\\n]*|\\\\\\r?\\n)|(?<string>${strings})|(?<word>\\w+)|(?<mark>${MARK})|.`,
    'gs',
  );
  for (const { 0: found, index, groups = {} } of text.matchAll(token)) {
    const type = (['string', 'word', 'mark'] as const).find((name) => groups[name]) ?? 'bad';
    if (!groups.gap) yield { type, text: found, ...span(index, index + found.length) };
  }
}

function isOperand(token: Token | undefined): boolean {
  return token?.type === 'string' || (token?.type === 'word' && !KEYWORD.test(token.text));
}

/** Splits at line breaks outside brackets, up to the first thing that no Starlark program can hold. */
function statementsOf(text: string): { statements: Token[][]; problem?: SyntaxProblem } {
  const statements: Token[][] = [];
  const open: Token[] = [];
  const fail = ({ start }: Range, message: string): ReturnType<typeof statementsOf> => ({
    statements,
    problem: { range: span(start, lineAround(text, start).end), code: 'syntax', message },
  });
  let previous: Token | undefined;
  for (const token of tokensOf(text)) {
    if (token.type === 'bad')
      return fail(token, `"'`.includes(token.text) ? 'a quote is not closed' : `"${token.text}" has no meaning here`);
    const continues = previous && (open.length > 0 || !/(?<!\\\r?)\n|#/.test(text.slice(previous.end, token.start)));
    if (!continues) statements.push([]);
    else if (isOperand(token) && (isOperand(previous) || ')]}'.includes(previous?.text ?? ''))) {
      return fail(
        token,
        open.length > 0 ? 'a comma or a closing bracket is missing before this' : 'this is not a statement',
      );
    }
    statements.at(-1)?.push(token);
    previous = token;
    if (token.type !== 'mark') continue;
    if (token.text in CLOSERS) open.push(token);
    else if (')]}'.includes(token.text) && CLOSERS[open.pop()?.text ?? ''] !== token.text)
      return fail(token, `"${token.text}" closes nothing`);
  }
  return open[0] ? fail(open[0], `"${open[0].text}" is not closed`) : { statements };
}

function stringValue(written: string): string {
  const isRaw = written.startsWith('r');
  const quoted = written.slice(Number(isRaw));
  const marks = /^(?:"""|''')./s.test(quoted) ? 3 : 1;
  const content = quoted.slice(marks, -marks);
  if (isRaw) return content;
  return content.replace(/\\(?:(u[\da-fA-F]{4}|x[\da-fA-F]{2})|(\r\n|[\s\S]))/g, (whole, code, letter) =>
    code ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[letter] ?? whole),
  );
}

/** Reads one call. Each method gives undefined as soon as something is computed. */
class CallReader {
  private at = 2;

  constructor(private readonly tokens: Token[]) {}

  /** `parameters` name the positional arguments. */
  call(parameters: string[]): MapNode | undefined {
    const { tokens } = this;
    const entries: MapEntry[] = [];
    let hasNamed = false;
    const isRead = this.sequence(')', () => {
      const first = tokens[this.at] as Token;
      const isNamed = first.type === 'word' && tokens[this.at + 1]?.text === '=';
      if (isNamed) this.at += 2;
      hasNamed ||= isNamed;
      const byPosition = hasNamed ? undefined : parameters[entries.length];
      const key = isNamed ? first.text : byPosition;
      const value = this.literal(0);
      const keyRange = isNamed ? span(first.start, first.end) : span(first.start);
      return key !== undefined && value !== undefined && entries.push({ key, keyRange, value }) > 0;
    });
    if (!isRead || this.at < tokens.length) return undefined;
    return { type: 'map', entries, inline: true, ...span((tokens[0] as Token).start, (tokens.at(-1) as Token).end) };
  }

  private sequence(closer: string, member: () => boolean): boolean {
    while (this.tokens[this.at]?.text !== closer) {
      if (this.at >= this.tokens.length || !member()) return false;
      if (this.tokens[this.at]?.text === ',') this.at++;
      else if (this.tokens[this.at]?.text !== closer) return false;
    }
    this.at++;
    return true;
  }

  private literal(depth: number): DataNode | undefined {
    const token = this.tokens[this.at++];
    if (!token || depth > MAX_NESTING) return undefined;
    const { start, end, text } = token;
    if (token.type === 'string' && /^r?["']/.test(text)) {
      return { type: 'scalar', start: start + Number(text[0] === 'r'), end, value: stringValue(text), style: 'quoted' };
    }
    if (/^\d+$/.test(text)) return { type: 'scalar', start, end, value: Number(text), style: 'plain' };
    if (text !== '[') return undefined;
    const items: DataNode[] = [];
    const isRead = this.sequence(']', () => {
      const item = this.literal(depth + 1);
      return item !== undefined && items.push(item) > 0;
    });
    return isRead
      ? { type: 'list', start, end: (this.tokens[this.at - 1] as Token).end, items, inline: true }
      : undefined;
  }
}

/** The root maps each function to the list of its calls. Keys and values are spelt as in TOML, so edits treat it as that. */
export const starlarkRules: Dialect<RulesData> = ({ text }) => {
  const range = span(textStart(text), text.length);
  try {
    checkLength(text.length, 'toml');
  } catch (error) {
    const problems = [limitProblem(error, text, 0)];
    return { syntax: 'toml', range, bodyStart: range.end, root: undefined, problems, computed: [] };
  }
  const { statements, problem } = statementsOf(text);
  const functions = loadSchema('codex/rules').schema.properties ?? {};
  const isDefining = statements.some(
    ([first, second]) => first?.text === 'def' || first?.text === 'load' || second?.text === '=',
  );
  const problems = problem ? [problem] : [];
  if (text.startsWith(BOM))
    problems.unshift({ range: lineAround(text, 0), code: 'syntax', message: 'it starts with a byte-order mark' });
  const entries = new Map<string, MapEntry & { value: ListNode }>();
  const computed: Range[] = [];
  for (const tokens of statements) {
    const [name, opener] = tokens as [Token, Token?];
    const isKnown = Object.hasOwn(functions, name.text);
    const isCall = isOperand(name) && opener?.text === '(' && (isKnown || !(isDefining || name.text === 'print'));
    const isTopLevel = name.start === lineAround(text, name.start).start;
    const parameters = Object.keys(functions[name.text]?.items?.properties ?? {});
    const call = isCall && isTopLevel ? new CallReader(tokens).call(parameters) : undefined;
    if (!call) {
      if (name.type !== 'string') computed.push(span(name.start, (tokens.at(-1) as Token).end));
      continue;
    }
    const keyRange = span(name.start, name.end);
    const entry = entries.get(name.text) ?? {
      key: name.text,
      keyRange,
      value: { type: 'list', ...keyRange, items: [], inline: false },
    };
    entries.set(name.text, entry).get(name.text)?.value.items.push(call);
  }
  const root: MapNode = { type: 'map', ...range, entries: [...entries.values()], inline: false };
  return { syntax: 'toml', root, problems, range, bodyStart: text.length, computed };
};
