import type { Change, FileEdit, Move } from '../change';
import { Refusal } from '../errors';
import { basename, child, dirname, isInside } from '../paths';
import type { Project } from '../project/project';
import type { Definition } from '../project/symbols';
import { spell } from '../syntax/edits';
import { overlaps, span } from '../text';
import { quote } from '../words';
import { repairsForMoves } from './move';
import { distinct, filesMentioning, type Named } from './navigation';

export interface Renaming {
  change: Change;
  /** The name in running text, which only the author can tell from an ordinary word. */
  mentions: FileEdit[];
}

const PORTABLE_NAME = /^[a-z\d]+(?:-[a-z\d]+)*$/;
const SERVER_NAME = /^[A-Za-z\d]+(?:[-_][A-Za-z\d]+)*$/;
const MAX_NAME_LENGTH = 64;

/** The folders or plugin before the last `:` or `/` come from where the file lies, not from its own name. */
function splitName(name: string): [prefix: string, own: string] {
  const at = Math.max(name.lastIndexOf(':'), name.lastIndexOf('/')) + 1;
  return [name.slice(0, at), name.slice(at)];
}

function checkName(project: Project, named: Named, name: string): void {
  const [prefix, own] = splitName(name);
  if (prefix !== splitName(named.name)[0])
    throw new Refusal(`Only the last part of ${quote(named.name)} can be renamed.`);
  const isServer = named.definitions.every(({ symbol }) => symbol === 'mcp-server');
  if (
    !(isServer ? SERVER_NAME : PORTABLE_NAME).test(own) ||
    own.length > MAX_NAME_LENGTH ||
    spell(own, 'yaml') !== own
  ) {
    const letters = isServer ? 'letters, digits, "-" and "_"' : 'lower-case letters, digits and single hyphens';
    throw new Refusal(
      `${quote(name)} is not a valid name. Use up to ${MAX_NAME_LENGTH} ${letters}, and no number or boolean.`,
    );
  }
  const namespace = ({ symbol }: Definition): string => (symbol === 'command' ? 'skill' : symbol);
  const clashes = (other: Definition, renamed: Definition): boolean =>
    other.runtime === renamed.runtime &&
    namespace(other) === namespace(renamed) &&
    (project.isVisible(other, renamed.path) || project.isVisible(renamed, other.path)) &&
    // Giving a thing the second name that it already has takes nothing from another.
    !(other.path === renamed.path && (other.isAlias || renamed.isAlias));
  const holder = project.definitionsNamed(name).find((other) => named.definitions.some((each) => clashes(other, each)));
  if (holder) throw new Refusal(`${quote(name)} is taken, in ${project.display(holder.path)}.`);
}

function moveFor(project: Project, { path, carriedBy, name }: Definition, newName: string): Move[] {
  if (!carriedBy) return [];
  const from = carriedBy === 'folder' ? dirname(path) : path;
  const [own, newOwn] = [splitName(name)[1], splitName(newName)[1]];
  if (!basename(from).startsWith(own) || isInside(from, project.root)) return [];
  if (project.files.entry(from)?.isLink) {
    throw new Refusal(
      `${project.display(from)} is a link, which an editor's rename would break. Rename the link and its target by hand.`,
    );
  }
  const to = child(dirname(from), newOwn + basename(from).slice(own.length));
  if (project.files.entry(to)) throw new Refusal(`${project.display(to)} exists already.`);
  return [{ from: project.files.unlinked(from), to: child(project.files.unlinked(dirname(from)), basename(to)) }];
}

function mentionsOf(project: Project, name: string, text: string): FileEdit[] {
  const word = name.replace(/[^\w]/g, '\\$&');
  // A plain word counts only with a mark that makes it a name.
  const before = name.includes('-') ? '(?<![\\w-])(?<![\\w.]/)' : '(?<=(?:^|\\s|`)[/@$`]|\\*\\*)';
  const pattern = new RegExp(`${before}${word}(?![\\w-]|[/.]\\w)`, 'gm');
  return filesMentioning(project, [name])
    .filter(({ path }) => project.isReported(path))
    .flatMap(({ path, text: source, data }) =>
      [...source.slice(data.bodyStart).matchAll(pattern)].map(({ index }) => {
        const start = data.bodyStart + index;
        return { path, range: span(start, start + name.length), text };
      }),
    );
}

/** Changes the name, the folder or file that carries it, and every reference. Throws a `Refusal` if it cannot. */
export function rename(project: Project, named: Named, name: string): Renaming {
  if (name === named.name) return { change: { edits: [], operations: [] }, mentions: [] };
  checkName(project, named, name);
  const foreign = named.definitions.find(({ path }) => !project.isReported(path));
  if (foreign)
    throw new Refusal(`${quote(named.name)} is defined outside this workspace, in ${project.display(foreign.path)}.`);
  const moves = [
    ...new Map(
      named.definitions.flatMap((each) => moveFor(project, each, name)).map((move) => [move.from, move]),
    ).values(),
  ];
  const places = [
    ...named.definitions.flatMap(({ path, range }) => (range ? [{ path, range }] : [])),
    ...named.references,
  ];
  const textFor = (length: number): string => (length === named.name.length ? name : splitName(name)[1]);
  const renamed = places
    .filter(({ path }) => project.isReported(path))
    .map(({ path, range }) => ({ path, range, text: textFor(range.end - range.start) }));
  const inRealFiles = (edits: FileEdit[]): FileEdit[] =>
    distinct(project, edits).map((edit) => ({ ...edit, path: project.files.unlinked(edit.path) }));
  const edits = inRealFiles([...renamed, ...(moves.length > 0 ? repairsForMoves(project, moves).edits : [])]);
  const isEdited = (mention: FileEdit): boolean =>
    edits.some(({ path, range }) => path === mention.path && overlaps(range, mention.range));
  return {
    change: { edits, operations: moves.map(({ from, to }) => ({ type: 'move', path: from, to })) },
    mentions: inRealFiles(mentionsOf(project, named.name, name)).filter((mention) => !isEdited(mention)),
  };
}
