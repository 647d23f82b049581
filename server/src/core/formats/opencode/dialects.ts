import { grayMatter } from '../../libraries';
import { jsonWithComments } from '../../syntax/dialects';
import type { Dialect, Document } from '../../syntax/document';
import { afterOpener, type Block, readBlock } from '../../syntax/frontmatter';
import { parseJson } from '../../syntax/json';
import type { Data, DataNode } from '../../syntax/tree';
import { parseRepairedYaml } from '../../syntax/yaml';
import { applyEdits, type Range, span, type TextEdit } from '../../text';
import { hasRepeatedKey } from '../shared/verdict';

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

/** OpenCode's parser forgives some things that YAML 1.2 does not, so it has the last word on a refusal. */
function accepts(source: string): boolean {
  const { engines } = grayMatter() as unknown as { engines: { yaml: { parse(text: string): unknown } } };
  try {
    engines.yaml.parse(source);
    return true;
  } catch {
    return false;
  }
}

/** Where the parsers disagree the tree may be incomplete, and it is better to say nothing about its values. */
function unjudged(data: Data): Data {
  return { ...data, problems: [{ range: span(0), code: 'limit', message: 'only a lenient parser reads it' }] };
}

export function opencodeFrontmatter(document: Document): Data {
  const { text } = document;
  const strict = readBlock(document, findBlock(text));
  const { range } = strict;
  if (!range || strict.problems[0]?.code !== 'syntax') return strict;
  if (accepts(text.slice(range.start, range.end))) return unjudged(strict);
  const edits = repairs(text, range);
  const retry = { ...strict, ...parseRepairedYaml(text, range, edits) };
  if (retry.problems.length === 0 || hasRepeatedKey(retry.root)) return retry;
  return accepts(applyEdits(text.slice(0, range.end), edits).slice(range.start)) ? unjudged(retry) : retry;
}

const STRING_OR_SUBSTITUTION = /"(?:[^"\\\n]|\\.)*"|\{(?:env|file):[^{}"\n]*\}/g;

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
