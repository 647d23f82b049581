import { type Document, TOO_LARGE } from '../../../syntax/document';
import { markdownTree } from '../../../syntax/markdown';
import { applyEdits, exceedsBytes, span } from '../../../text';
import { claudeFrontmatter } from '../frontmatter';

export const MAX_BYTES = 4 * 1024 * 1024;

/** What reaches the model: the file without its frontmatter and without comments that are blocks of their own. */
export function sentText(document: Document): string {
  const { text } = document;
  const { bodyStart } = document.read(claudeFrontmatter);
  if (!text.includes('<!--', bodyStart)) return text.slice(bodyStart).trim();
  const removals = markdownTree(document, bodyStart)
    .topNode.getChildren('CommentBlock')
    .filter(({ from, to }) => text.slice(from, to).includes('-->'))
    .map(({ from, to }) => ({
      range: span(from, to),
      text: text.slice(from, to).replace(/<!--[\s\S]*?(?:-->|$)/g, ''),
    }));
  return applyEdits(text, removals).slice(bodyStart).trim();
}

export function isTooLarge({ text, refusal }: Document): boolean {
  return refusal === TOO_LARGE || exceedsBytes(text, MAX_BYTES);
}

/** Why Claude Code sends nothing of a file, if so. */
export function whyUnsent(document: Document): string | undefined {
  if (isTooLarge(document)) return 'it is larger than 4 MiB';
  if (document.refusal) return document.refusal;
  const body = document.text.slice(document.read(claudeFrontmatter).bodyStart).trimStart();
  const isEmpty = body === '' || (body.startsWith('<!--') && document.read(sentText) === '');
  return isEmpty ? 'it holds no text besides frontmatter and comments' : undefined;
}
