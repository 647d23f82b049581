import { afterMoves, type Change, type FileEdit, type Move } from '../change';
import { dirname, isAbsolute, isInside, relative, resolve } from '../paths';
import type { AgentFile } from '../project/agent-file';
import type { Project } from '../project/project';
import type { PathReference } from '../project/symbols';
import { distinct, filesNaming } from './navigation';
import { readSpaces, writeSpaces } from './path-completion';

/** A new target in the style in which the old one was written. */
function respell(project: Project, reference: PathReference, written: string, base: string, target: string): string {
  const { home } = project.host;
  const path = relative(base, target) || '.';
  let spelt = path;
  if (written.startsWith('~/') && isInside(home, target)) spelt = `~/${relative(home, target)}`;
  else if (readSpaces(written, reference.spaces).replace(/\/$/, '') === reference.target) spelt = target;
  else if (isAbsolute(written)) spelt = `/${path}`;
  // Some runtimes see a path only after `./`, and others need it before an unusual first character.
  else if (!path.startsWith('../') && (written.startsWith('./') || !/^[\w.-]/.test(path))) spelt = `./${path}`;
  else if (!path.startsWith('../') && written.startsWith('../') && reference.relation === 'import') spelt = `./${path}`;
  const isBracketed = reference.spaces === 'percent' && written.includes(' ');
  return (isBracketed ? spelt : writeSpaces(spelt, reference.spaces)) + (written.endsWith('/') ? '/' : '');
}

/** The edits that keep imports and links whole, both to the moved files and in them. They apply before the move. */
export function repairsForMoves(project: Project, moves: readonly Move[]): Change {
  const moved = (path: string): string => afterMoves(moves, path);
  const repair = (file: AgentFile, reference: PathReference): FileEdit[] => {
    const folder = dirname(file.path);
    const base = reference.baseMovesWithFile
      ? resolve(dirname(moved(file.path)), relative(folder, reference.base))
      : moved(reference.base);
    const target = moved(reference.target);
    const isIntact =
      base === reference.base
        ? target === reference.target
        : relative(base, target) === relative(reference.base, reference.target);
    if (isIntact || !project.files.exists(reference.target)) return [];
    const written = file.text.slice(reference.range.start, reference.range.end);
    const text = respell(project, reference, written, base, target);
    return text === written ? [] : [{ path: file.path, range: reference.range, text }];
  };
  const travelling = project.paths().filter((path) => moved(path) !== path);
  const files = [
    ...filesNaming(
      project,
      moves.map(({ from }) => from),
    ),
    ...travelling.flatMap((path) => project.agentFiles(path)),
  ];
  const edits = files.flatMap((file) =>
    file.references.flatMap((each) => (each.type === 'path' ? repair(file, each) : [])),
  );
  return { edits: distinct(project, edits), operations: [] };
}
