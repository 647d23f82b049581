import type { Dialect } from '../../syntax/document';
import { findFrontmatter, readBlock } from '../../syntax/frontmatter';
import { parseRepairedYaml } from '../../syntax/yaml';
import { BOM, type Range, type TextEdit } from '../../text';
import { isValidYaml, quoting } from '../shared/yaml-repairs';

const PAIR = /^( *[^\s:#][^:\r\n]*:[ \t]+)([^\s"'|>#].*)$/;

function needsQuotes(value: string): boolean {
  if (/:\s/.test(value)) return true;
  return /^[[{@`]/.test(value) && !isValidYaml(value);
}

/** Codex quotes one-line values that hold ": " or start like a broken list, and leaves block scalars alone. */
function repairs(text: string, block: Range): TextEdit[] {
  const edits: TextEdit[] = [];
  let scalarIndent = Number.POSITIVE_INFINITY;
  for (const { 0: line, index } of text.slice(block.start, block.end).matchAll(/^.*\S.*$/gm)) {
    const indent = line.search(/\S/);
    if (indent > scalarIndent) continue;
    scalarIndent = /^[^:]+:\s+[|>]/.test(line) ? indent : Number.POSITIVE_INFINITY;
    const [, key = '', rest = ''] = PAIR.exec(line) ?? [];
    const value = (rest.split(/\s#/)[0] as string).trimEnd();
    const start = block.start + index + key.length;
    if (needsQuotes(value)) edits.push(quoting(start, value));
  }
  return edits;
}

/** A skill's frontmatter as Codex reads it: not after a byte-order mark, and with one retry. */
export const codexFrontmatter: Dialect = (document) => {
  const block = document.text.startsWith(BOM) ? undefined : findFrontmatter(document.text);
  const strict = readBlock(document, block);
  if (!block || !strict.problems.some(({ code }) => code === 'syntax')) return strict;
  return { ...strict, ...parseRepairedYaml(document.text, block.range, repairs(document.text, block.range)) };
};
