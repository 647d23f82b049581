import type { ListedEntry } from '../host';
import { child } from '../paths';
import type { Project } from '../project/project';
import type { PathReference } from '../project/symbols';
import { type Range, span } from '../text';
import type { Completion } from './assistant';

export interface PathRequest {
  /** The folder that a relative path starts from. */
  base: string;
  /** The path as it is written up to the cursor. */
  typed: string;
  /** The cursor. */
  offset: number;
  /** Where the name under the cursor ends; by default at the cursor. */
  end?: number;
  spaces?: PathReference['spaces'];
  /** Which files to offer; folders always are. */
  accepts?(path: string): boolean;
}

const SPACE = { backslash: '\\ ', percent: '%20' } as const;

export function writeSpaces(path: string, spaces: PathReference['spaces']): string {
  return spaces ? path.replaceAll(' ', SPACE[spaces]) : path;
}

export function readSpaces(path: string, spaces: PathReference['spaces']): string {
  return spaces ? path.replaceAll(SPACE[spaces], ' ') : path;
}

function toCompletion({ name, type }: ListedEntry, range: Range, spaces: PathReference['spaces']): Completion {
  if (type !== 'folder') return { label: name, kind: 'file', range, insert: writeSpaces(name, spaces) };
  return { label: `${name}/`, kind: 'folder', range, insert: `${writeSpaces(name, spaces)}/`, continues: true };
}

/** The entries of the folder typed so far. Folders outside the workspace are not listed. */
export function completePath(project: Project, request: PathRequest): Completion[] {
  const { base, typed, offset, spaces, accepts } = request;
  const nameStart = typed.lastIndexOf('/') + 1;
  const folder = project.absolute(readSpaces(typed.slice(0, nameStart), spaces) || '.', base);
  if (!project.mayShow(folder)) return [];
  const range = span(offset - (typed.length - nameStart), request.end ?? offset);
  return project.files
    .list(folder)
    .filter(({ name, type }) => (type === 'folder' ? name !== '.git' : (accepts?.(child(folder, name)) ?? true)))
    .map((entry) => toCompletion(entry, range, spaces));
}
