import type { Tree } from '@lezer/common';
import { type Range, span } from '../text';
import type { Document } from './document';
import { nodesAround, whereInMarkdown } from './markdown';

/** A Markdown link or image that points at a local path. */
export interface Link {
  /** Of the path alone, without brackets or fragment. */
  range: Range;
  /** With percent escapes decoded. */
  path: string;
}

const DESTINATION = /\](?:\([ \t]*|:[ \t]+)(?:<([^<>\n#?]{1,500})|((?:[^\s()<>#?]|\([^\s()#?]{0,100}\)){1,500}))/g;
const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]+:|\/\/)/i;

function decode(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Everything shaped like a local link, found without parsing. It includes examples in code: see `realLinks`. */
export function linkCandidates(document: Document, bodyStart: number): Link[] {
  return document.once(`links:${bodyStart}`, () => {
    const links: Link[] = [];
    DESTINATION.lastIndex = bodyStart;
    for (let match = DESTINATION.exec(document.text); match; match = DESTINATION.exec(document.text)) {
      const written = (match[1] ?? match[2]) as string;
      const end = match.index + match[0].length;
      if (!HAS_SCHEME.test(written)) links.push({ range: span(end - written.length, end), path: decode(written) });
    }
    return links;
  });
}

function isInUrl(tree: Tree, offset: number): boolean {
  return nodesAround(tree, offset).some((node) => node.name === 'URL');
}

/** Parses part of the body, so a rule asks only about the candidates that it would report. */
export function realLinks(document: Document, bodyStart: number, links: Link[]): Link[] {
  return whereInMarkdown(document, bodyStart, links, isInUrl);
}

/** The body's links that start from the file's own folder. */
export function relativeLinks(document: Document, bodyStart: number): Link[] {
  return document.once(`relative-links:${bodyStart}`, () => {
    const relative = linkCandidates(document, bodyStart).filter(({ path }) => !/^[/~$]|[{*]/.test(path));
    return realLinks(document, bodyStart, relative);
  });
}
