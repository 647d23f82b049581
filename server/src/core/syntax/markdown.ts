import type { SyntaxNode, Tree } from '@lezer/common';
import type { InlineParser, MarkdownParser } from '@lezer/markdown';
import { lezerMarkdown } from '../libraries';
import { MAX_NESTING } from '../limits';
import { lastAtOrBefore, type Range, span } from '../text';
import type { Document } from './document';

/** The parser may search a whole paragraph from each mark in it. This is how many characters a body may cost so. */
const SEARCH_BUDGET = 100_000_000;
const MARKS = new Set([...'[]<`*_~&'].map((mark) => mark.charCodeAt(0)));
const SPACES = / +/y;
let budget = 0;

/** Once the budget is spent, what is left of a long paragraph is plain text. */
const withinBudget: InlineParser = {
  name: 'Budget',
  before: 'Escape',
  parse({ text, offset, end }, next, position) {
    if (text.length < 500) return -1;
    // From each space of a run, the parser would look for a line break behind the run.
    SPACES.lastIndex = position - offset;
    if (next === 32 && SPACES.test(text) && text[SPACES.lastIndex] !== '\n') return offset + SPACES.lastIndex;
    budget -= MARKS.has(next) ? text.length : 100;
    return budget < 0 ? end : -1;
  },
};

/** The ascending offsets that the parse under way is about; undefined for the whole body. */
let wanted: readonly number[] | undefined;

/** Leaves the blocks that hold none of the wanted offsets without inline nodes. */
const onlyWantedBlocks: InlineParser = {
  name: 'OnlyWantedBlocks',
  before: withinBudget.name,
  parse: ({ offset, end }) => (!wanted || (wanted[lastAtOrBefore(wanted, end)] ?? -1) >= offset ? -1 : end),
};

const TOO_DEEP = new RegExp(String.raw`^(?: {0,3}(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){${MAX_NESTING}}`, 'gm');

let parser: MarkdownParser | undefined;

function parse(text: string, bodyStart: number, offsets?: readonly number[]): Tree {
  const { parser: commonMark, Table, Strikethrough } = lezerMarkdown();
  parser ??= commonMark.configure([Table, Strikethrough, { parseInline: [withinBudget, onlyWantedBlocks] }]);
  // The parser knows only LF, and blanking keeps every offset.
  const blank = bodyStart > 0 ? `${' '.repeat(bodyStart - 1)}\n` : '';
  const body = text.slice(bodyStart).replaceAll('\r\n', ' \n');
  budget = SEARCH_BUDGET;
  wanted = offsets;
  return parser.parse(blank + body.replace(TOO_DEEP, (markers) => 'x'.repeat(markers.length)));
}

/**
 * The body from `bodyStart` as a GitHub-flavoured Markdown tree with the file's own offsets.
 * This costs several times the frontmatter, so rules ask for it only once a cheap search has found a candidate.
 */
export function markdownTree(document: Document, bodyStart: number): Tree {
  return document.once(`markdown:${bodyStart}`, () => parse(document.text, bodyStart));
}

const BLANK_LINE = /\n\r?\n/g;

/**
 * A tree that is right only at some ascending offsets, for a fraction of the cost of `markdownTree`: the parse looks
 * only into their blocks, and ends at the blank line after the last.
 */
export function markdownTreeAt({ text }: Document, bodyStart: number, offsets: readonly number[]): Tree {
  BLANK_LINE.lastIndex = offsets.at(-1) ?? 0;
  return parse(BLANK_LINE.test(text) ? text.slice(0, BLANK_LINE.lastIndex) : text, bodyStart, offsets);
}

/** The candidates, in the order of the text, whose start passes a test of the nodes around it. */
export function whereInMarkdown<Candidate extends { range: Range }>(
  document: Document,
  bodyStart: number,
  candidates: Candidate[],
  test: (tree: Tree, offset: number) => boolean,
): Candidate[] {
  if (candidates.length === 0) return candidates;
  const starts = candidates.map(({ range }) => range.start);
  const tree = markdownTreeAt(document, bodyStart, starts);
  return candidates.filter(({ range }) => test(tree, range.start));
}

/** The nodes around the character at an offset, innermost first. */
export function nodesAround(tree: Tree, offset: number): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  for (let node: SyntaxNode | null = tree.resolveInner(offset, 1); node; node = node.parent) nodes.push(node);
  return nodes;
}

const CODE = new Set(['InlineCode', 'FencedCode', 'CodeBlock']);
const COMMENTS = new Set(['Comment', 'CommentBlock']);

export function isInCode(tree: Tree, offset: number): boolean {
  return nodesAround(tree, offset).some((node) => CODE.has(node.name));
}

export function isOutsideCode(tree: Tree, offset: number): boolean {
  return !isInCode(tree, offset);
}

export function isInComment(tree: Tree, offset: number): boolean {
  return nodesAround(tree, offset).some((node) => COMMENTS.has(node.name));
}

export interface Heading {
  level: number;
  title: string;
  range: Range;
  /** From the heading to the next one of the same or a higher level. */
  section: Range;
}

export function headings(document: Document, bodyStart: number): Heading[] {
  const found: Heading[] = [];
  const open: Heading[] = [];
  const blocks = document.once(`markdown-blocks:${bodyStart}`, () => parse(document.text, bodyStart, []));
  for (let node = blocks.topNode.firstChild; node; node = node.nextSibling) {
    const level = Number(/Heading(\d)$/.exec(node.name)?.[1]);
    if (!level) continue;
    while ((open.at(-1)?.level ?? 0) >= level) (open.pop() as Heading).section.end = node.from;
    const source = document.text.slice(node.from, node.to).trimEnd();
    const title = (source.split('\n')[0] as string).replace(/^#+|(?<=\s)#+\s*$/g, '').trim();
    const range = span(node.from, node.from + source.length);
    const heading = { level, title, range, section: span(node.from, document.text.length) };
    found.push(heading);
    open.push(heading);
  }
  return found;
}
