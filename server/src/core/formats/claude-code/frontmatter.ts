import type { Dialect, Document } from '../../syntax/document';
import { afterOpener, type Block, readBlock } from '../../syntax/frontmatter';
import type { Data, DataNode, SyntaxProblem } from '../../syntax/tree';
import { parseRepairedYaml, type YamlResult } from '../../syntax/yaml';
import { lineAround, type Range, span, type TextEdit } from '../../text';
import { isValidYaml, quoting } from '../shared/yaml-repairs';

export interface Frontmatter extends Data {
  /** After `failed` Claude Code has no keys at all, although `root` holds what could be parsed. */
  state: 'absent' | 'valid' | 'repaired' | 'failed';
  /** What made the first attempt fail. */
  strictProblems: SyntaxProblem[];
}

const KEY_LINE = /^([A-Za-z_-]+:[ \t]+)(\S(?:.*\S)?)\s*$/;
const SPECIAL = /: |[{}[\]*&#!|>%@`]/;

/** The block ends at the next `---` anywhere, even in the middle of a line. */
function findBlock(text: string): Block | undefined {
  const start = afterOpener(text);
  const end = start === undefined ? -1 : text.indexOf('---', start);
  if (start === undefined || end < 0) return undefined;
  const lineRest = /^[ \t]*\r?\n/.exec(text.slice(end + 3, end + 200))?.[0] ?? '';
  return { range: span(start, end), bodyStart: end + 3 + lineRest.length };
}

function needsQuotes(value: string): boolean {
  if (!SPECIAL.test(value) || /^(["']).*\1(?: +#.*)?$/.test(value)) return false;
  return !/^\[.*\]$/.test(value) || !isValidYaml(value);
}

/** What Claude Code changes before its one retry. */
export function repairs(text: string, block: Range): TextEdit[] {
  let start = block.start;
  return text
    .slice(block.start, block.end)
    .split('\n')
    .flatMap((line): TextEdit[] => {
      const at = start;
      start += line.length + 1;
      const tabs = /^\t+/.exec(line)?.[0].length;
      if (tabs) return [{ range: span(at, at + tabs), text: '  '.repeat(tabs) }];
      const [, key = '', value = ''] = KEY_LINE.exec(line) ?? [];
      if (!needsQuotes(value)) return [];
      return [quoting(at + key.length, value)];
    });
}

/** Unlike `yaml`, Claude Code's parser takes a plain value that starts with a comma; and it needs a mapping. */
function problemsOf({ root, problems }: YamlResult, text: string): SyntaxProblem[] {
  const real = problems.filter(({ isLeadingComma }) => !isLeadingComma);
  if (real.length > 0 || !root || root.type === 'map') return real;
  return [{ range: lineAround(text, root.start), code: 'syntax', message: 'this line is not "key: value"' }];
}

/** Frontmatter as Claude Code reads it in every kind of file. */
export const claudeFrontmatter: Dialect<Frontmatter> = (document) => {
  const { text } = document;
  const block = findBlock(text);
  const strict = readBlock(document, block);
  const strictProblems = problemsOf(strict, text);
  if (!block || strictProblems.length === 0)
    return { ...strict, problems: [], strictProblems, state: block ? 'valid' : 'absent' };
  if (strictProblems.some(({ code }) => code === 'limit')) return { ...strict, strictProblems, state: 'failed' };
  const retry = parseRepairedYaml(text, block.range, repairs(text, block.range));
  const problems = problemsOf(retry, text);
  return {
    ...strict,
    root: retry.root,
    problems,
    strictProblems,
    state: problems.length === 0 ? 'repaired' : 'failed',
  };
};

/** The keys that Claude Code ends up with: none after a failure. */
export function liveKeys({ document }: { document: Document }): DataNode | undefined {
  const { root, state } = document.read(claudeFrontmatter);
  return state === 'failed' ? undefined : root;
}

/** A boolean as Claude Code reads it: whatever is not a word for true is false. */
export function isTrue(node: DataNode | undefined): boolean {
  return node?.type === 'scalar' && /^(?:true|yes|on|1)$/i.test(String(node.value));
}
