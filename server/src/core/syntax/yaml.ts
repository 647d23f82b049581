import {
  Composer,
  type CST,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  Parser,
  type YAMLError,
  YAMLParseError,
  type Document as YamlDocument,
  type Node as YamlNode,
} from 'yaml';
import { MAX_ALIAS_VALUES, MAX_NESTING, MAX_PROBLEMS } from '../limits';
import { applyEdits, lastAtOrBefore, lineAround, type Range, span, type TextEdit } from '../text';
import {
  checkLength,
  checkValueCount,
  type DataNode,
  LimitExceeded,
  limitProblem,
  type MapEntry,
  type Scalar,
  type SyntaxProblem,
  TOO_DEEP,
} from './tree';

export interface YamlResult {
  root: DataNode | undefined;
  problems: SyntaxProblem[];
}

type ToOffset = (offset: number) => number;

const PLAIN_WORDS: Partial<Record<YAMLError['code'], string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'an unquoted value holds ": "',
  MULTILINE_IMPLICIT_KEY: 'this line is neither "key: value" nor indented under one',
  TAB_AS_INDENT: 'a tab is used for indentation',
};

/** A block ends with its last value, before any blank lines, unless that value is a copy from further up. */
function blockEnd(block: Range, last: Range | undefined, lastKeyEnd = block.start): number {
  return last && last.end >= Math.max(block.start, lastKeyEnd) ? last.end : block.end;
}

class TreeBuilder {
  readonly problems: SyntaxProblem[] = [];
  private readonly anchors = new Map<string, YamlNode>();
  private aliasDepth = 0;
  private aliasValues = 0;
  private values = 0;

  constructor(private readonly toOffset: ToOffset) {}

  build(node: unknown, emptyAt: number, depth: number): DataNode {
    if (depth > MAX_NESTING) throw new LimitExceeded(TOO_DEEP);
    checkValueCount(++this.values);
    if (this.aliasDepth > 0 && ++this.aliasValues > MAX_ALIAS_VALUES) {
      throw new LimitExceeded(`its aliases expand to more than ${MAX_ALIAS_VALUES} values`);
    }
    const source = node as YamlNode | null;
    const start = source?.range ? this.toOffset(source.range[0]) : emptyAt;
    const end = source?.range ? Math.max(start, this.toOffset(source.range[1])) : emptyAt;
    if (isAlias(node)) return this.expand(node.source, span(start, end), depth);
    if (source?.anchor) this.anchors.set(source.anchor, source);
    if (isMap(node)) {
      const entries = node.items.map((pair): MapEntry => {
        const key = this.build(pair.key, start, depth + 1);
        const name = key.type === 'scalar' ? String(key.value ?? '') : '';
        return { key: name, keyRange: span(key.start, key.end), value: this.build(pair.value, key.end, depth + 1) };
      });
      const inline = node.flow === true;
      return {
        type: 'map',
        start,
        end: inline ? end : blockEnd(span(start, end), entries.at(-1)?.value, entries.at(-1)?.keyRange.end),
        entries,
        inline,
      };
    }
    if (isSeq(node)) {
      const items = node.items.map((item) => this.build(item, start, depth + 1));
      const inline = node.flow === true;
      return {
        type: 'list',
        start,
        end: inline || isAlias(node.items.at(-1)) ? end : blockEnd(span(start, end), items.at(-1)),
        items,
        inline,
      };
    }
    if (!isScalar(node)) return { type: 'scalar', start, end, value: null, style: 'plain' };
    const style = node.type?.startsWith('QUOTE') ? 'quoted' : node.type?.startsWith('BLOCK') ? 'block' : 'plain';
    const value = typeof node.value === 'object' && node.value !== null ? (node.source ?? '') : (node.value as Scalar);
    return { type: 'scalar', start, end, value, style };
  }

  private expand(anchor: string, range: Range, depth: number): DataNode {
    const target = this.anchors.get(anchor);
    if (!target) {
      this.problems.push({ range, code: 'syntax', message: 'an unquoted value starts with "*"' });
      return { type: 'scalar', ...range, value: `*${anchor}`, style: 'plain' };
    }
    this.aliasDepth++;
    const copy = this.build(target, range.start, depth + 1);
    this.aliasDepth--;
    // An edit to this value must not land on the anchor, which others share.
    return copy.type === 'scalar' ? { ...copy, ...range, style: 'plain' } : copy;
  }
}

const NEXT_KEY = /^\s*(?:"[^"\n]*"|'[^'\n]*'|[^\s:]+):(?:\s|$)/;

function describe(error: YAMLError, marked: string, after: string): string {
  // The colon is then on the next line, which YAML takes for more of this value.
  if (error.code === 'BLOCK_AS_IMPLICIT_KEY' && !/:(?:\s|$)/.test(marked))
    return NEXT_KEY.test(after) ? 'the next key is indented too far' : 'an unquoted value holds ": " on a later line';
  return PLAIN_WORDS[error.code] ?? error.message.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
}

/** Refuses deep nesting on the way, since the composer recurses into it. A level takes up to three places on the stack. */
function* tokensOf(source: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > 3 * MAX_NESTING) throw new LimitExceeded(TOO_DEEP);
  }
  yield* parser.end();
}

function compose(source: string): YamlDocument.Parsed {
  // Each fault becomes an `Error`, and in broken text their stack traces would cost more than the parse.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const composer = new Composer({ uniqueKeys: false, logLevel: 'error' });
    const [document, second] = composer.compose(tokensOf(source), true, source.length);
    // `true` makes a document even of no text.
    const first = document as YamlDocument.Parsed;
    if (second)
      first.errors.push(
        new YAMLParseError([second.range[0], second.range[1]], 'MULTIPLE_DOCS', 'it holds more than one document'),
      );
    return first;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function parse(text: string, range: Range, source: string, toOffset: ToOffset): YamlResult {
  const builder = new TreeBuilder(toOffset);
  try {
    checkLength(range.end - range.start, 'yaml');
    const document = compose(source);
    const root = document.contents ? builder.build(document.contents, range.start, 0) : undefined;
    const last = Math.max(0, source.trimEnd().length - 1);
    const problems = document.errors.slice(0, MAX_PROBLEMS).map((error): SyntaxProblem => {
      // An error at the very end belongs to the last line that holds something.
      const start = toOffset(Math.min(error.pos[0], last));
      const end = Math.min(lineAround(text, start).end, range.end);
      return {
        range: span(start, Math.max(start, end)),
        code: 'syntax',
        message: describe(error, text.slice(start, end), text.slice(end, end + 200)),
        isLeadingComma: error.code === 'BAD_SCALAR_START' && source[error.pos[0]] === ',',
      };
    });
    return { root, problems: [...problems, ...builder.problems].sort((a, b) => a.range.start - b.range.start) };
  } catch (error) {
    return { root: undefined, problems: [limitProblem(error, text, range.start)] };
  }
}

/** Parses part of a file as YAML 1.2. Repeated keys are kept and are no problem here. */
export function parseYaml(text: string, range: Range): YamlResult {
  return parse(text, range, text.slice(range.start, range.end), (offset) => Math.min(range.start + offset, range.end));
}

/**
 * Parses part of a file as a runtime does after repairing it, with positions in the unrepaired file.
 * `repairs` use the file's offsets and come in order.
 */
export function parseRepairedYaml(text: string, range: Range, repairs: readonly TextEdit[]): YamlResult {
  const repaired = applyEdits(text.slice(0, range.end), repairs).slice(range.start);
  let growth = 0;
  const placed = repairs.map((repair) => {
    const start = repair.range.start - range.start + growth;
    growth += repair.text.length - (repair.range.end - repair.range.start);
    return { start, end: start + repair.text.length, original: repair.range };
  });
  const starts = placed.map(({ start }) => start);
  const toOffset = (offset: number): number => {
    const last = placed[lastAtOrBefore(starts, offset)];
    if (!last) return range.start + offset;
    if (offset >= last.end) return Math.min(last.original.end + offset - last.end, range.end);
    return Math.min(last.original.start + offset - last.start, last.original.end);
  };
  const result = parse(text, range, repaired, toOffset);
  if (result.root) unquoteRepaired(text, result.root);
  return result;
}

/** A value that only the repair put in quotes is still plain in the file. */
function unquoteRepaired(text: string, node: DataNode): void {
  if (node.type === 'map') for (const entry of node.entries) unquoteRepaired(text, entry.value);
  else if (node.type === 'list') for (const item of node.items) unquoteRepaired(text, item);
  else if (node.style === 'quoted' && text.slice(node.start, node.end) === node.value) node.style = 'plain';
  else if (node.style === 'quoted' && !`"'`.includes(text[node.start] ?? '')) node.style = 'plain';
}
