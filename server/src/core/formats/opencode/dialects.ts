import { grayMatter } from '../../libraries';
import { jsonWithComments } from '../../syntax/dialects';
import type { Dialect, Document } from '../../syntax/document';
import { afterOpener, type Block, readBlock } from '../../syntax/frontmatter';
import { parseJson } from '../../syntax/json';
import type { Data, DataNode } from '../../syntax/tree';
import { parseRepairedYaml } from '../../syntax/yaml';
import { applyEdits, type Range, span, type TextEdit } from '../../text';
import { allowingUnindentedValues } from '../shared/unindented-values';

/** The block ends at the first line that starts with `---`. */
function findBlock(text: string): Block | undefined {
  const start = afterOpener(text);
  const closer = start === undefined ? -1 : text.indexOf('\n---', start - 1);
  if (start === undefined || closer < 0) return undefined;
  const lineBreak = /^[ \t]*\r?\n/.exec(text.slice(closer + 4, closer + 200))?.[0] ?? '';
  return { range: span(start, closer + 1), bodyStart: closer + 4 + lineBreak.length };
}

/** Before its one retry, OpenCode turns each unquoted top-level value with a colon into text, even `{edit: deny}`. */
function repairs(text: string, block: Range): TextEdit[] {
  return [...text.slice(block.start, block.end).matchAll(/^([A-Za-z_]\w*[ \t]*:[ \t]*)([^\s"'].*)$/gm)]
    .filter(({ 2: value = '' }) => value.includes(':'))
    .map(({ 1: key = '', 2: rest = '', index }) => {
      const value = rest.trimEnd();
      const start = block.start + index + key.length;
      return {
        range: span(start, start + value.length),
        text: `${key.endsWith(':') ? ' ' : ''}${JSON.stringify(value)}`,
      };
    });
}

/** The values that OpenCode's own parser, the js-yaml in gray-matter, finds, as JSON; undefined if it refuses the text. */
function lenientValues(source: string): string | undefined {
  // That parser sets no limit on how far aliases expand.
  if (/(?:^|[\s[,])&\S/.test(source) && /[\s[,]\*\S/.test(source)) return undefined;
  const { engines } = grayMatter() as unknown as { engines: { yaml: { parse(text: string): unknown } } };
  try {
    return JSON.stringify(engines.yaml.parse(source));
  } catch {
    return undefined;
  }
}

/** That parser forgives some things that YAML 1.2 does not, so it has the last word on a refusal. */
function parseAsOpencode(text: string, strict: Data, range: Range, edits: TextEdit[]): Data {
  const data = edits.length > 0 ? { ...strict, ...parseRepairedYaml(text, range, edits) } : strict;
  if (data.problems[0]?.code !== 'syntax') return data;
  const values = lenientValues(applyEdits(text.slice(0, range.end), edits).slice(range.start));
  if (values === undefined) return data;
  const indented = edits.length === 0 ? allowingUnindentedValues(text, strict) : data;
  if (indented.problems.length === 0) return indented;
  // As a last resort the values are right, and their positions only near.
  return { ...strict, ...parseRepairedYaml(text, range, [{ range, text: values }]) };
}

export function opencodeFrontmatter(document: Document): Data {
  const { text } = document;
  const strict = readBlock(document, findBlock(text));
  const { range } = strict;
  if (!range) return strict;
  const first = parseAsOpencode(text, strict, range, []);
  return first.problems[0]?.code === 'syntax' ? parseAsOpencode(text, strict, range, repairs(text, range)) : first;
}

const STRING_OR_SUBSTITUTION = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\{(?:env|file):[^{}"\n]*\}/g;

function withoutValuesAt(node: DataNode, starts: Set<number>): void {
  if (node.type === 'map') {
    node.entries = node.entries.filter(({ value }) => !starts.has(value.start));
    for (const { value } of node.entries) withoutValuesAt(value, starts);
  } else if (node.type === 'list') {
    node.items = node.items.filter(({ start }) => !starts.has(start));
    for (const item of node.items) withoutValuesAt(item, starts);
  }
}

/** OpenCode fills in `{env:NAME}` before it parses, so one may stand for a whole value, which we cannot know. */
export const opencodeConfig: Dialect = (document) => {
  const plain = document.read(jsonWithComments);
  if (plain.problems.length === 0) return plain;
  const starts = new Set<number>();
  const text = document.text.replace(STRING_OR_SUBSTITUTION, (match, offset: number) => {
    if (match.startsWith('"')) return match;
    starts.add(offset);
    return '0'.padEnd(match.length);
  });
  if (starts.size === 0) return plain;
  const data = parseJson(text, { lenient: true });
  if (data.root) withoutValuesAt(data.root, starts);
  return data;
};
