import { writeSpaces } from '../features/path-completion';
import { dirname, isInside, relative, resolve } from '../paths';
import { Document } from '../syntax/document';
import { type Link, linkCandidates, realLinks } from '../syntax/links';
import { applyEdits } from '../text';
import type { Command, Skill } from './model';
import type { Output } from './output';

/** A body for another folder, in which the links that lead up to the project's files still reach them. */
export function withLinksMoved(out: Output, item: Skill | Command, body: string, folder: string): string {
  if (!out.isInPlace || !body.includes('../')) return body;
  const [from, to] = [dirname(item.origin.path), out.absolute(folder)];
  const breaks = ({ path }: Link): boolean => {
    const target = resolve(from, path);
    // A skill's own files and its neighbours move with it.
    const movesToo = item.type === 'skill' && isInside(dirname(from), target);
    if (movesToo || !path.startsWith('../') || !isInside(out.root, target)) return false;
    return resolve(to, path) !== target && out.project.files.isFile(target);
  };
  const document = new Document(body);
  const edits = realLinks(document, 0, linkCandidates(document, 0).filter(breaks)).map(({ range, path }) => ({
    range,
    text: writeSpaces(relative(to, resolve(from, path)), 'percent'),
  }));
  return applyEdits(body, edits);
}
