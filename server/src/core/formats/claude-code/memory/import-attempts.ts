import { extension } from '../../../paths';
import type { Project } from '../../../project/project';
import type { Document } from '../../../syntax/document';
import { markdownTree, nodesAround } from '../../../syntax/markdown';
import { lineAround, type Range, span } from '../../../text';
import { claudeFrontmatter } from '../frontmatter';
import type { Mention } from './imports';

/** What the author evidently wrote as a path, without the prose and markup around it. */
export interface Attempt {
  at: number;
  /** From the `@` to the end of the path. */
  range: Range;
  path: string;
  target: string;
  /** Nothing else is on its line, so it can hardly be anything but an import. */
  standsAlone: boolean;
}

const PATH_END = /[#`<>|"“”，。、；：！？（）」』】—]|\]\(|,@|['’]s\b|:\d/;
const TRAILING = `.,;:!?)]}'’*_~\\`;
const NOT_TEXT =
  /^(?:InlineCode|FencedCode|CodeBlock|Comment|URL|LinkTitle|LinkReference|HTMLTag|Image|Strikethrough)$/;
const MAX_WORDS_IN_NAME = 5;

function withoutProse(word: string): string {
  let end = word.search(PATH_END);
  if (end < 0) end = word.length;
  while (end > 0 && TRAILING.includes(word[end - 1] as string)) end--;
  return word.slice(0, end);
}

/** `base` is the folder that imports start from. */
export function attemptAt(project: Project, base: string, text: string, { at, word }: Mention): Attempt | undefined {
  // Only a window is searched, since one line may be all of a large file.
  const from = Math.max(0, at - 200);
  const around = lineAround(text.slice(from, at + 1200), at - from);
  const line = span(from + around.start, from + around.end);
  const attempt = (written: string, end: number): Attempt => {
    const path = written.replaceAll('\\ ', ' ');
    const standsAlone = /^\s*(?:[-*+]\s+)?$/.test(text.slice(line.start, at)) && !text.slice(end, line.end).trim();
    return { at, range: span(at, end), path, target: project.absolute(path, base), standsAlone };
  };
  const rest = text.slice(at + 1, line.end);
  const quoted = /^(["'])([^"']+\.\w+)\1/.exec(rest);
  if (quoted) return attempt(quoted[2] as string, at + 1 + quoted[0].length);
  const written = withoutProse(word);
  if (!/[\p{L}\p{N}]/u.test(written) || written.includes('://') || text[at - 1] === '\\') return undefined;
  const first = attempt(written, at + 1 + written.length);
  if (project.files.isFile(first.target) || written !== word) return first;
  const words = rest.split(' ', MAX_WORDS_IN_NAME);
  const longer = words.map((_, index) => withoutProse(words.slice(0, index + 1).join(' ')));
  const name = longer.find((each) => extension(each) && project.files.isFile(project.absolute(each, base)));
  return name ? attempt(name, at + 1 + name.length) : first;
}

/** `other` is code, a comment or the like, where nobody expects an import. */
export function markupAt(document: Document, at: number): 'text' | 'html' | 'other' {
  const { text } = document;
  const tree = markdownTree(document, document.read(claudeFrontmatter).bodyStart);
  const nodes = nodesAround(tree, at);
  if (nodes.some(({ name }) => NOT_TEXT.test(name))) return 'other';
  const block = nodes.find(({ name }) => name === 'HTMLBlock' || name === 'CommentBlock');
  if (!block) return 'text';
  if (text.lastIndexOf('<!--', at) > text.lastIndexOf('-->', at)) return 'other';
  if (block.name === 'CommentBlock') return 'text';
  const before = text.slice(block.from, at);
  const isExample = /^<(?:pre|code|script|style|example)/i.test(before) || before.split('`').length % 2 === 0;
  return isExample || before.split(/^[ \t]*```/m).length % 2 === 0 ? 'other' : 'html';
}
