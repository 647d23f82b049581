import { writeSpaces } from '../features/path-completion';
import { dirname, isInside, relative, resolve } from '../paths';
import { Document } from '../syntax/document';
import { relativeLinks } from '../syntax/links';
import { applyEdits } from '../text';
import type { Command, Skill } from './model';
import type { Output } from './output';

/** A body for another folder, in which the links that lead up to the project's files still reach them. */
export function withLinksMoved(out: Output, item: Skill | Command, body: string, folder: string): string {
  if (!out.isInPlace || !body.includes('../')) return body;
  const [from, to] = [dirname(item.origin.path), out.absolute(folder)];
  const edits = relativeLinks(new Document(body), 0).flatMap(({ range, path }) => {
    const target = resolve(from, path);
    // A skill's own files and its neighbours move with it.
    const movesToo = item.type === 'skill' && isInside(dirname(from), target);
    if (movesToo || !path.startsWith('../') || !isInside(out.root, target) || !out.project.files.isFile(target))
      return [];
    return resolve(to, path) === target ? [] : { range, text: writeSpaces(relative(to, target), 'percent') };
  });
  return applyEdits(body, edits);
}
