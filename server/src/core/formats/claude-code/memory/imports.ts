// Finds `@` imports exactly where Claude Code does. Everything here depends on the text alone.

import type { SyntaxNode } from '@lezer/common';
import { extension } from '../../../paths';
import type { Document } from '../../../syntax/document';
import { markdownTree } from '../../../syntax/markdown';
import { type Range, span } from '../../../text';
import { claudeFrontmatter } from '../frontmatter';
import { isListed, table } from '../settings/tables';

export const MAX_HOPS = 4;

export interface Import {
  /** The offset of the `@`. */
  at: number;
  /** The path alone: without the `@`, a fragment, or punctuation that Claude Code drops. */
  range: Range;
  /** As Claude Code reads it, with `\ ` turned into a space. */
  path: string;
}

/** An `@` that no letter or digit precedes, with all that follows up to white space. */
export interface Mention {
  at: number;
  word: string;
}

const IMPORT = /(?<=^|\s)@((?:[^\s\\]|\\ ){1,1000})/g;
const MENTION = /@(?<![\p{L}\p{N}]@)(?=((?:\\ |\S){1,1000}))/gu;
const FIRST_CHARACTER = /^(?:[\w.-]|~\/|\/.)/;
const PUNCTUATION_AFTER_MD = /(?<=\.md)[.,;:!?)\]}]+$/i;

const TEXT_BLOCK = /^(?:Paragraph|Table|(?:ATX|Setext)Heading\d)$/;
const CONTAINER = /^(?:Document|Blockquote|BulletList|OrderedList|ListItem)$/;
/** Claude Code parses without GitHub's extensions, so their marks are ordinary text. */
const ORDINARY_TEXT = /^(?:Table|Strikethrough|Entity)/;
const EMPHASIS = /^(?:Strong)?Emphasis$/;

/** Whether Claude Code imports a file of this type. */
export function isImportable(path: string): boolean {
  const ending = extension(path).slice(1).toLowerCase();
  return ending === '' || ending === 'md' || isListed(table('rule', 'importedExtensions'), ending);
}

/** The part of what follows an `@` that is taken as the path, still in its written form. */
export function writtenPath(word: string): string | undefined {
  const written = (word.split('#', 1)[0] as string).replace(PUNCTUATION_AFTER_MD, '');
  return FIRST_CHARACTER.test(written) ? written : undefined;
}

/** A relative path as it must be written after an `@`. */
export function spellImport(path: string): string {
  return (FIRST_CHARACTER.test(path) ? path : `./${path}`).replaceAll(' ', '\\ ');
}

/** Every place where an import might stand, found without parsing the body. */
export function mentions(document: Document): Mention[] {
  if (!document.text.includes('@')) return [];
  const found: Mention[] = [];
  MENTION.lastIndex = document.read(claudeFrontmatter).bodyStart;
  for (let match = MENTION.exec(document.text); match; match = MENTION.exec(document.text)) {
    found.push({ at: match.index, word: match[1] as string });
  }
  return found;
}

function labelOf(source: string): string {
  return source.slice(1, -1).trim().replace(/\s+/g, ' ').toLowerCase();
}

class TextRuns {
  readonly runs: Range[] = [];
  private readonly labels = new Set<string>();

  constructor(
    private readonly text: string,
    top: SyntaxNode,
  ) {
    for (const definition of top.getChildren('LinkReference')) {
      const label = definition.getChild('LinkLabel');
      if (label) this.labels.add(labelOf(text.slice(label.from, label.to)));
    }
    this.addBlock(top);
  }

  private addBlock(node: SyntaxNode): void {
    if (CONTAINER.test(node.name)) {
      for (let inner = node.firstChild; inner; inner = inner.nextSibling) this.addBlock(inner);
    } else if (node.name === 'CommentBlock') {
      this.addAfterComments(node);
    } else if (TEXT_BLOCK.test(node.name)) {
      // The text of a list item is scanned raw as well, code spans and comments included.
      if (node.parent?.name === 'ListItem' && !node.name.includes('Heading')) this.runs.push(span(node.from, node.to));
      this.runs.push(span(this.addInline(node, node.from), node.to));
    }
  }

  private addAfterComments({ from, to }: SyntaxNode): void {
    const source = this.text.slice(from, to);
    for (let close = source.indexOf('-->'); close >= 0; ) {
      const open = source.indexOf('<!--', close + 3);
      this.runs.push(span(from + close + 3, open < 0 ? to : from + open));
      close = open < 0 ? -1 : source.indexOf('-->', open);
    }
  }

  /** Adds the runs that end inside `parent`, and returns where the open one starts. */
  private addInline(parent: SyntaxNode, from: number, isText = false): number {
    let start = from;
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      const isBrackets = node.name === 'Link' || node.name === 'Image';
      if (isText && (node.name === 'LinkMark' || node.name === 'LinkLabel')) continue;
      if (isBrackets && !this.leadsSomewhere(node)) start = this.addInline(node, start, true);
      else if (ORDINARY_TEXT.test(node.name) || EMPHASIS.test(node.name) || node.name === 'Link')
        start = this.addInline(node, start);
      else {
        this.runs.push(span(start, node.from));
        start = node.to;
      }
    }
    return start;
  }

  /** The parser makes a link of any brackets; without a target or a definition they are text. */
  private leadsSomewhere(link: SyntaxNode): boolean {
    if (this.text[link.to - 1] === ')') return true;
    const label = link.getChild('LinkLabel');
    const name =
      label && label.to - label.from > 2 ? span(label.from, label.to) : span(link.from, label?.from ?? link.to);
    return this.labels.has(labelOf(this.text.slice(name.start, name.end).replace(/^!/, '')));
  }
}

function scan(document: Document): Import[] {
  const { text } = document;
  if (document.read(mentions).length === 0) return [];
  const tree = markdownTree(document, document.read(claudeFrontmatter).bodyStart);
  const found = new Map<string, Import>();
  for (const run of new TextRuns(text, tree.topNode).runs) {
    for (const match of text.slice(run.start, run.end).matchAll(IMPORT)) {
      const written = writtenPath(match[1] as string);
      if (written === undefined) continue;
      const at = run.start + match.index;
      const range = span(at + 1, at + 1 + written.length);
      found.set(`${at}:${range.end}`, { at, range, path: written.replaceAll('\\ ', ' ') });
    }
  }
  return [...found.values()];
}

/**
 * All that Claude Code tries to import, in its order, handles and package names included. In a list item one `@` can
 * have two readings. This parses the body; `importsOf` does so only when a target exists.
 */
export function scanImports(document: Document): Import[] {
  return document.read(scan);
}
