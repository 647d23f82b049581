// A task's body as Liquid gets it: with the text of its imported files in place.
import type { AgentFile } from '../../project/agent-file';
import type { Document } from '../../syntax/document';
import { type Range, textStart } from '../../text';
import { findImports, importsOf, isPathImport, type PathImport, targetOf } from './imports';
import { syntaxFaultIn } from './template';

/** A run of one file's text. `via` is the task's own import that brings it in. */
interface Piece {
  path: string;
  document: Document;
  start: number;
  end: number;
  via?: Range;
}

export interface ImportedFault {
  /** The import in the task. */
  range: Range;
  /** `FILE:LINE`. */
  where: string;
  message: string;
}

const MAX_IMPORTS = 200;

function piecesOf(task: AgentFile): Piece[] {
  const { project } = task;
  let left = MAX_IMPORTS;
  const imported = (found: PathImport, chain: readonly string[], via: Range): Piece[] => {
    const path = targetOf(task, chain.at(-1) as string, found.path);
    const isRead = (found.type === 'file' || found.lines) && !chain.includes(path) && left-- > 0;
    const document = isRead && project.mayShow(path) ? project.files.document(path) : undefined;
    if (!document) return [];
    if (found.lines) {
      const lineStart = (line: number): number => document.lines.offsetAt({ line: Math.max(0, line), character: 0 });
      return [{ path, document, start: lineStart(found.lines[0] - 1), end: lineStart(found.lines[1]), via }];
    }
    return expand({ path, document, start: textStart(document.text), end: document.text.length, via }, [
      ...chain,
      path,
    ]);
  };
  const expand = (whole: Piece, chain: readonly string[]): Piece[] => {
    const pieces: Piece[] = [];
    let { start } = whole;
    for (const found of findImports(whole.document, start).filter(isPathImport)) {
      pieces.push({ ...whole, start, end: found.range.start }, ...imported(found, chain, whole.via ?? found.range));
      start = found.range.end;
    }
    return [...pieces, { ...whole, start }];
  };
  const { path, document, data, text } = task;
  return expand({ path, document, start: data.bodyStart, end: text.length }, [path]);
}

/** The first Liquid fault, if it lies in a file or a line range that the task imports. */
export function importedFault(task: AgentFile): ImportedFault | undefined {
  if (!task.derive(importsOf).some(isPathImport)) return undefined;
  const pieces = piecesOf(task);
  const fault = syntaxFaultIn(pieces.map(({ document, start, end }) => document.text.slice(start, end)).join(''));
  if (!fault) return undefined;
  let { offset } = fault;
  for (const { path, document, start, end, via } of pieces) {
    const length = Math.max(0, end - start);
    if (offset < length) {
      const where = `${task.project.display(path)}:${document.lines.positionAt(start + offset).line + 1}`;
      return via && { range: via, where, message: fault.message };
    }
    offset -= length;
  }
  return undefined;
}
