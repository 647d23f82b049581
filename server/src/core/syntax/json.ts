import type { Node as JsonNode, ParseError } from 'jsonc-parser';
import { jsonc } from '../libraries';
import { MAX_DATA_VALUES, MAX_NESTING, MAX_PROBLEMS } from '../limits';
import { lineAround, span, textStart } from '../text';
import {
  checkLength,
  checkValueCount,
  type Data,
  type DataNode,
  LimitExceeded,
  limitProblem,
  type MapEntry,
  type SyntaxProblem,
} from './tree';

export interface JsonOptions {
  /** Whether comments and trailing commas are allowed. */
  lenient: boolean;
}

function build(node: JsonNode, depth: number, length: number): DataNode {
  if (depth > MAX_NESTING) throw new LimitExceeded();
  const start = node.offset;
  // After a comment that is never closed, the parser stands one past the end.
  const end = Math.min(start + node.length, length);
  const children = node.children ?? [];
  if (node.type === 'array') {
    return { type: 'list', start, end, inline: true, items: children.map((item) => build(item, depth + 1, length)) };
  }
  if (node.type !== 'object') {
    return { type: 'scalar', start, end, value: node.value, style: node.type === 'string' ? 'quoted' : 'plain' };
  }
  const entries = children.flatMap(({ children: [key, value] = [] }): MapEntry[] => {
    if (!key) return [];
    const keyRange = span(key.offset, key.offset + key.length);
    const absent: DataNode = { type: 'scalar', ...span(keyRange.end), value: null, style: 'plain' };
    return [{ key: key.value, keyRange, value: value ? build(value, depth + 1, length) : absent }];
  });
  return { type: 'map', start, end, inline: true, entries };
}

function toProblem(text: string, error: ParseError): SyntaxProblem {
  const name = jsonc().printParseErrorCode(error.error);
  const range = span(error.offset, Math.min(error.offset + error.length, text.length));
  if (name === 'InvalidCommentToken') return { range, code: 'comment', message: 'JSON allows no comments' };
  const comma = text.slice(0, error.offset).trimEnd().length - 1;
  if (text[comma] === ',' && /[\]}]/.test(text[error.offset] ?? '')) {
    return {
      range: span(comma, comma + 1),
      code: 'trailing-comma',
      message: 'JSON allows no comma after the last item',
    };
  }
  const message = name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  return { range: range.start < text.length ? range : lineAround(text, Math.max(comma, 0)), code: 'syntax', message };
}

/** Counts before a tree is built, and only in a text that is long enough to hold too many values. */
function checkSize(text: string): void {
  checkLength(text.length, 'json');
  if (text.length <= MAX_DATA_VALUES) return;
  let values = 0;
  const onValue = (): void => checkValueCount(++values);
  jsonc().visit(text, { onLiteralValue: onValue, onObjectBegin: onValue, onArrayBegin: onValue });
}

/** A file with nothing in it has no root and no problem. */
export function parseJson(text: string, { lenient }: JsonOptions): Data {
  const start = textStart(text);
  const whole = { syntax: 'json', range: span(start, text.length), bodyStart: text.length } as const;
  const errors: ParseError[] = [];
  try {
    checkSize(text);
    const options = { disallowComments: !lenient, allowTrailingComma: lenient, allowEmptyContent: true };
    const tree = jsonc().parseTree(' '.repeat(start) + text.slice(start), errors, options);
    const distinct = errors.filter((error, index) => error.offset !== errors[index - 1]?.offset).slice(0, MAX_PROBLEMS);
    return {
      ...whole,
      root: tree && build(tree, 0, text.length),
      problems: distinct.map((error) => toProblem(text, error)),
    };
  } catch (error) {
    return { ...whole, root: undefined, problems: [limitProblem(error, text, start)] };
  }
}
