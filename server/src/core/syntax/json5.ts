// The json5 library says whether a text is valid but gives no positions. JSON5 is nearly YAML's bracket style,
// so the tree comes from the YAML parser once the few differences are repaired.
import { messageOf } from '../errors';
import { json5 } from '../libraries';
import { MAX_DATA_LENGTH } from '../limits';
import { Lines, lineAround, type Range, span, type TextEdit, textStart } from '../text';
import type { Dialect } from './document';
import type { SyntaxProblem } from './tree';
import { parseRepairedYaml, type YamlResult } from './yaml';

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\\r?[\s\S])*"?|'(?:[^'\\\n]|\\\r?[\s\S])*'?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\t/g;
const STRING_OR_TIGHT_COLON = /"(?:[^"\\\n]|\\\r?[\s\S])*"?|'(?:[^'\\\n]|\\\r?[\s\S])*'?|(?<![\s"']):(?=[^\s{[])/g;

function withoutComments(text: string): string {
  return text.replace(STRING_OR_COMMENT, (token) => (/^["']/.test(token) ? token : token.replace(/[^\r\n]/g, ' ')));
}

function respell(token: string): string | undefined {
  if (token === ':') return ': ';
  try {
    return token.includes('\\') ? JSON.stringify(json5().parse(token)) : undefined;
  } catch {
    return undefined;
  }
}

function problemsOf(text: string, range: Range): SyntaxProblem[] {
  const source = text.slice(range.start, range.end);
  try {
    json5().parse(source);
    return [];
  } catch (error) {
    const { lineNumber = 1, columnNumber = 1 } = error as { lineNumber?: number; columnNumber?: number };
    const inSource = new Lines(source).offsetAt({ line: lineNumber - 1, character: Math.max(0, columnNumber - 1) });
    const start = range.start + Math.min(inSource, source.trimEnd().length - 1);
    const message = messageOf(error).replace(/^JSON5: | at \d+:\d+$/g, '');
    return [{ range: span(start, Math.max(start, lineAround(text, start).end)), code: 'syntax', message }];
  }
}

/** Parses part of a file as JSON5. A part with nothing in it has no root and no problem. */
export function parseJson5(text: string, range: Range): YamlResult {
  // The YAML parser refuses this much data, so it is not worth repairing.
  if (range.end - range.start > MAX_DATA_LENGTH.yaml) return parseRepairedYaml(text, range, []);
  const source = withoutComments(text.slice(range.start, range.end)).replace(/\r(?!\n)/g, '\n');
  if (source.trim() === '') return { root: undefined, problems: [] };
  const repairs = [...source.matchAll(STRING_OR_TIGHT_COLON)].flatMap(({ 0: token, index }): TextEdit[] => {
    const start = range.start + index;
    const respelt = respell(token) ?? token;
    return respelt === token ? [] : [{ range: span(start, start + token.length), text: respelt }];
  });
  const { root, problems } = parseRepairedYaml(text.slice(0, range.start) + source, range, repairs);
  const limits = problems.filter(({ code }) => code === 'limit');
  return { root, problems: limits.length > 0 ? limits : problemsOf(text, range) };
}

export const json5File: Dialect = ({ text }) => {
  const range = span(textStart(text), text.length);
  return { syntax: 'json', range, bodyStart: range.end, ...parseJson5(text, range) };
};
