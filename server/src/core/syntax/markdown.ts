import type { SyntaxNode, Tree } from '@lezer/common';
import type { MarkdownParser } from '@lezer/markdown';
import { lezerMarkdown } from '../libraries';
import { type Range, span } from '../text';
import type { Document } from './document';

let parser: MarkdownParser | undefined;

/**
 * The body from `bodyStart` as a GitHub-flavoured Markdown tree with the file's own offsets.
 * This costs several times the frontmatter, so rules ask for it only once a cheap search has found a candidate.
 */
export function markdownTree(document: Document, bodyStart: number): Tree {
  return document.once(`markdown:${bodyStart}`, () => {
    const { parser: commonMark, Table, Strikethrough } = lezerMarkdown();
    parser ??= commonMark.configure([Table, Strikethrough]);
    // The parser knows only LF, and blanking keeps every offset.
    const blank = bodyStart > 0 ? `${' '.repeat(bodyStart - 1)}\n` : '';
    return parser.parse(blank + document.text.slice(bodyStart).replaceAll('\r\n', ' \n'));
  });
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
  for (let node = markdownTree(document, bodyStart).topNode.firstChild; node; node = node.nextSibling) {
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
