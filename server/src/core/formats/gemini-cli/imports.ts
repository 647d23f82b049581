import { dirname, isInside, resolve } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Project } from '../../project/project';
import type { Document } from '../../syntax/document';
import { type Range, span } from '../../text';
import type { Place } from '../format';
import { repositoryRoot } from '../places';

export const MAX_IMPORT_DEPTH = 5;

export interface Import {
  written: string;
  /** With the `@`. */
  range: Range;
}

/** Gemini CLI parses no Markdown: an import is any `@word` after white space that is not between backticks. */
export function importsIn({ text }: Pick<Document, 'text'>): Import[] {
  if (!text.includes('@')) return [];
  const code = [...text.matchAll(/(`{1,16})[\s\S]*?\1/g)].map(({ 0: found, index }) =>
    span(index, index + found.length),
  );
  let next = 0;
  return [...text.matchAll(/(?<=^|[ \t\r\n])@([./A-Za-z][^ \t\r\n]*)/g)].flatMap(
    ({ 0: whole, 1: written = '', index }) => {
      while ((code[next]?.end ?? Number.POSITIVE_INFINITY) <= index) next++;
      return (code[next]?.start ?? Number.POSITIVE_INFINITY) <= index
        ? []
        : [{ written, range: span(index, index + whole.length) }];
    },
  );
}

/** The folder that imports may not leave. */
export function importBoundary(project: Project, place: Pick<Place, 'root' | 'scope'>): string {
  if (place.scope === 'user') return resolve(place.root, '.gemini');
  return repositoryRoot(place.root, project) ?? (isInside(project.root, place.root) ? project.root : place.root);
}

export interface ResolvedImport extends Import {
  target: string;
  fault: 'missing' | 'folder' | 'outside' | undefined;
}

function faultOf({ files }: Project, target: string, boundary: string): ResolvedImport['fault'] {
  if (!files.isFile(target)) return files.isFolder(target) ? 'folder' : 'missing';
  return isInside(files.realPath(boundary), files.realPath(target)) ? undefined : 'outside';
}

export function resolveImports(project: Project, path: string, boundary: string): ResolvedImport[] {
  return (project.files.document(path)?.read(importsIn) ?? []).map((each) => {
    const target = resolve(dirname(path), each.written);
    return { ...each, target, fault: faultOf(project, target, boundary) };
  });
}

export function importsOf({ project, path, place, text }: AgentFile): ResolvedImport[] {
  return text.includes('@') ? resolveImports(project, path, importBoundary(project, place)) : [];
}
