// What the target loads although nothing in the source accounts for it: earlier output, or a hand-written file.
import type { Role } from '../formats/format';
import { isInside } from '../paths';
import type { Output } from './output';
import { type Candidate, candidatesIn, owns } from './selection';

export interface Leftover {
  path: string;
  /** Whether only an earlier conversion of this source can have written it. */
  isOutput: boolean;
}

/** Files that are one item each. A configuration is shared with what its author keeps there. */
const ITEMS: readonly Role[] = ['instructions', 'rule', 'skill', 'command', 'subagent', 'task'];

/** Empty unless a whole setup is converted. */
export function leftoversOf(out: Output): Leftover[] {
  const { project, source, target, root } = out;
  if (!isInside(source.selection.path, source.root)) return [];
  const candidates = root === source.selection.path ? source.selection.candidates : candidatesIn(project, root);
  const accounted = new Set([...out.writes, ...source.selection.files].map(({ path }) => project.files.realPath(path)));
  const reserved = (target.converter?.reservedFiles ?? []).map((path) => out.absolute(path));
  const isItem = ({ format, kind, place }: Candidate): boolean =>
    format === target &&
    ITEMS.includes(kind.role) &&
    place.root === root &&
    place.standing !== 'guest' &&
    !place.neverLoaded;
  // A third runtime's files may have been converted into the same folder.
  const isOnlySource =
    out.isInPlace &&
    !candidates.some((each) => each.format.isRuntime && owns(each) && ![target, source.format].includes(each.format));
  const paths = new Set([
    ...reserved.filter((path) => project.files.isFile(path)),
    ...candidates.filter(isItem).map(({ path }) => path),
  ]);
  return [...paths]
    .filter((path) => !accounted.has(project.files.realPath(path)) && !source.reads(path))
    .map((path) => ({ path, isOutput: isOnlySource && reserved.includes(path) }));
}
