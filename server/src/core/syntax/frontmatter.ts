import { stringify } from 'yaml';
import { grayMatter } from '../libraries';
import { type Range, span, textStart } from '../text';
import type { Document } from './document';
import type { Data } from './tree';

export interface Block {
  /** The YAML between the two markers. */
  range: Range;
  bodyStart: number;
}

const OPENER = /---[ \t]*\r?\n/y;
export const CLOSER = /(?<=\n)---[ \t]*(?:\r?\n|$)/g;

/** Where the YAML starts, if a `---` line stands at `from`. */
export function afterOpener(text: string, from: number = textStart(text)): number | undefined {
  OPENER.lastIndex = from;
  return OPENER.test(text) ? OPENER.lastIndex : undefined;
}

/** The usual reading: a `---` line at `from`, closed by another `---` line. */
export function findFrontmatter(text: string, from?: number): Block | undefined {
  const start = afterOpener(text, from);
  if (start === undefined) return undefined;
  CLOSER.lastIndex = start;
  const closer = CLOSER.exec(text);
  return closer ? { range: span(start, closer.index), bodyStart: CLOSER.lastIndex } : undefined;
}

/** A block read as strict YAML; without a block the whole file is body. */
export function readBlock(document: Document, block: Block | undefined): Data {
  if (block) return { syntax: 'yaml', ...block, ...document.yaml(block.range) };
  return { syntax: 'yaml', root: undefined, problems: [], range: undefined, bodyStart: textStart(document.text) };
}

/** Block style and no folded lines, which every runtime's parser reads alike. */
export function writeYaml(value: unknown): string {
  // The 1.1 schema also quotes `yes`, `no` and dates, which older parsers would not read as text.
  return stringify(value, { lineWidth: 0, blockQuote: false, aliasDuplicateObjects: false, compat: 'yaml-1.1' });
}

function refuse(): never {
  throw new Error('Frontmatter is only ever written as YAML.');
}

/** Some runtimes end the block at any `---`, so a value that holds one is quoted and escaped. */
function writeBlock(value: object): string {
  const plain = writeYaml(value);
  if (!plain.includes('---')) return plain;
  const options = { lineWidth: 0, defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN' } as const;
  return stringify(value, { ...options, doubleQuotedAsJSON: true }).replace(/(?<=-)-(?=-)/g, '\\u002d');
}

/** A Markdown document with frontmatter. Keys whose value is undefined are left out. */
export function writeFrontmatterDocument(keys: Record<string, unknown>, body: string): string {
  const present = Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== undefined));
  if (Object.keys(present).length === 0) return afterOpener(body) === undefined ? body : `\n${body}`;
  const engines = { yaml: { parse: refuse, stringify: writeBlock }, javascript: refuse, json: refuse };
  // Given an object rather than a string, gray-matter does not parse the body, and options switch its cache off.
  return grayMatter().stringify({ content: body }, present, { engines });
}
