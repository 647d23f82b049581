import { addTo } from './groups';
import { isInside } from './paths';
import type { Range, TextEdit } from './text';

export interface FileEdit extends TextEdit {
  path: string;
}

export type FileOperation =
  /** Creates a file. One that exists with other content is replaced only with `replace`. */
  | { type: 'write'; path: string; content: string | Uint8Array; mode?: number; replace?: boolean }
  /** Moves a file or a folder; `to` must not exist. */
  | { type: 'move'; path: string; to: string }
  | { type: 'delete'; path: string }
  /** Creates a symbolic link; `target` is stored as written. */
  | { type: 'link'; path: string; target: string };

/** What a fix, rename, refactoring, conversion or scaffold does. Edits name today's paths and apply first. */
export interface Change {
  edits: FileEdit[];
  operations: FileOperation[];
}

export function editChange(path: string, ...edits: TextEdit[]): Change {
  return { edits: edits.map((edit) => ({ path, ...edit })), operations: [] };
}

export function replaceChange(path: string, range: Range, text: string): Change {
  return editChange(path, { range, text });
}

export function moveChange(path: string, to: string): Change {
  return { edits: [], operations: [{ type: 'move', path, to }] };
}

export function mergeChanges(...changes: Change[]): Change {
  return {
    edits: changes.flatMap((change) => change.edits),
    operations: changes.flatMap((change) => change.operations),
  };
}

export function editsByPath(change: Change): Map<string, FileEdit[]> {
  const groups = new Map<string, FileEdit[]>();
  for (const edit of change.edits) addTo(groups, edit.path, edit);
  return groups;
}

export interface Move {
  from: string;
  to: string;
}

export function movesOf({ operations }: Change): Move[] {
  return operations.flatMap((each) => (each.type === 'move' ? [{ from: each.path, to: each.to }] : []));
}

/** Where a path lies once it, or a folder above it, has moved. */
export function afterMoves(moves: readonly Move[], path: string): string {
  const move = moves.find(({ from }) => isInside(from, path));
  return move ? move.to + path.slice(move.from.length) : path;
}
