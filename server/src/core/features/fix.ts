import { type Change, editsByPath, type FileEdit } from '../change';
import { addTo } from '../groups';
import type { Project } from '../project/project';
import type { Finding } from '../rules/rule';
import { checkFiles } from '../rules/run';
import { applyEdits, type Range, span, type TextEdit } from '../text';

/** A fix can uncover another fault; rules that undo each other must still end. */
const MAX_ROUNDS = 20;

/** Neighbours count too: each of two adjoining removals may rely on the other's comma. */
function meet(a: Range, b: Range): boolean {
  return a.start <= b.end && b.start <= a.end;
}

/** The safe fixes that can apply together, and how many they are. */
export function safeFixes(project: Project, findings: readonly Finding[]): { change: Change; fixed: number } {
  const taken = new Map<string, FileEdit[]>();
  let fixed = 0;
  for (const finding of findings) {
    const fix = finding.fixes?.find(({ safe, change }) => safe && change.operations.length === 0);
    const edits = (fix?.change.edits ?? []).map((edit) => ({ ...edit, path: project.files.unlinked(edit.path) }));
    if (edits.length === 0 || edits.some((edit) => taken.get(edit.path)?.some(({ range }) => meet(range, edit.range))))
      continue;
    for (const edit of edits) addTo(taken, edit.path, edit);
    fixed++;
  }
  return { change: { edits: [...taken.values()].flat(), operations: [] }, fixed };
}

/** One edit that covers all that differs. */
function difference(before: string, after: string): TextEdit {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shortest - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { range: span(head, before.length - tail), text: after.slice(head, after.length - tail) };
}

export interface FixResult {
  change: Change;
  fixed: number;
  /** The text that each edited file had. */
  originals: Map<string, string>;
}

/** Applies safe fixes until none is left. They are laid over a live project's files; the disk is not touched. */
export function fixAll(project: Project, paths: readonly string[]): FixResult {
  const originals = new Map<string, string>();
  // Kept here, since the project gives no text for a file that the fixes have taken past a limit.
  const texts = new Map<string, string>();
  const textOf = (path: string): string => texts.get(path) ?? project.files.document(path)?.text ?? '';
  let total = 0;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { change, fixed } = safeFixes(project, checkFiles(project, paths));
    if (fixed === 0) break;
    total += fixed;
    for (const [path, edits] of editsByPath(change)) {
      if (!originals.has(path)) originals.set(path, textOf(path));
      texts.set(path, applyEdits(textOf(path), edits));
      project.setOpenText(path, textOf(path));
    }
    for (const _ of project.settle());
  }
  const edits = [...originals].map(([path, text]) => ({ path, ...difference(text, textOf(path)) }));
  return { change: { edits, operations: [] }, fixed: total, originals };
}
