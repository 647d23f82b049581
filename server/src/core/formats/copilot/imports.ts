import { dirname, isInside } from '../../paths';
import type { Project } from '../../project/project';
import type { Document } from '../../syntax/document';
import { isInCode, markdownTree } from '../../syntax/markdown';
import { type Range, span } from '../../text';
import { repositoryRoot } from '../places';

export interface Import {
  /** Of the path, without the `@`. */
  range: Range;
  written: string;
  target: string;
}

const MENTION = /(?<=^|[\s(])@((?:[\w.~-]*\/)*[\w.-]*\.\w+)(?![\w/])/gm;

/** Every `@path` outside code whose path ends in an extension. */
export function importsIn(project: Project, path: string, document: Document): Import[] {
  if (!document.text.includes('@')) return [];
  return [...document.text.matchAll(MENTION)]
    .filter(({ index }) => !isInCode(markdownTree(document, 0), index))
    .map(({ 1: written = '', index }) => ({
      range: span(index + 1, index + 1 + written.length),
      written,
      target: project.absolute(written, dirname(path)),
    }));
}

/** Copilot expands an import only inside the project. */
export function mayImport(project: Project, from: string, target: string): boolean {
  const top = repositoryRoot(dirname(from), project) ?? project.root;
  return isInside(project.files.realPath(top), project.files.realPath(target));
}
