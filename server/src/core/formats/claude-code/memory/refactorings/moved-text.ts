import { writeSpaces } from '../../../../features/path-completion';
import { dirname, isAbsolute, relative, resolve } from '../../../../paths';
import type { Project } from '../../../../project/project';
import type { Document } from '../../../../syntax/document';
import { relativeLinks } from '../../../../syntax/links';
import { markdownTree } from '../../../../syntax/markdown';
import { applyEdits, contains, type Range, span, type TextEdit } from '../../../../text';
import { claudeFrontmatter } from '../../frontmatter';
import { importPath, importsOf, realFile } from '../targets';

export interface Source {
  project: Project;
  path: string;
  document: Document;
}

/** The definitions of reference links that one part of a file uses and the other part holds. */
function definitionsAcross({ document }: Source, part: Range, usedInside: boolean): Range[] {
  const { text } = document;
  const users = (
    usedInside ? text.slice(part.start, part.end) : text.slice(0, part.start) + text.slice(part.end)
  ).toLowerCase();
  return markdownTree(document, document.read(claudeFrontmatter).bodyStart)
    .topNode.getChildren('LinkReference')
    .map(({ from, to }) => span(from, to))
    .filter((range) => contains(part, range) !== usedInside)
    .filter(({ start }) => users.includes(text.slice(start, text.indexOf(']', start) + 1).toLowerCase()));
}

/** What must stay behind when a part leaves, so that the other links still work. */
export function definitionsToKeep(source: Source, part: Range): string[] {
  return definitionsAcross(source, part, false).map(({ start, end }) => source.document.text.slice(start, end).trim());
}

/** A part of a file as it must read in another folder, with LF line ends. */
export function movedText(source: Source, part: Range, folder: string, importBase: string = folder): string {
  const { project, path, document } = source;
  const { bodyStart } = document.read(claudeFrontmatter);
  const from = dirname(realFile(project, path));
  const isRelative = (written: string): boolean => !isAbsolute(written) && !/^[~$]/.test(written);
  const imports = importsOf(project, path)
    .filter((each) => from !== importBase && isRelative(each.path))
    .map(({ range, target }): TextEdit => ({ range, text: importPath(project, importBase, target) }));
  const links = relativeLinks(document, bodyStart)
    .filter((link) => from !== folder && isRelative(link.path))
    .map(({ range, path: written }): TextEdit => {
      const moved = (relative(folder, resolve(from, written)) || '.') + (written.endsWith('/') ? '/' : '');
      return { range, text: writeSpaces(moved, 'percent') };
    });
  const edits = [...new Map([...links, ...imports].map((edit) => [edit.range.start, edit])).values()];
  const rebased = (range: Range): string => {
    const inside = edits
      .filter((edit) => contains(range, edit.range))
      .map((edit) => ({ ...edit, range: span(edit.range.start - range.start, edit.range.end - range.start) }));
    return applyEdits(document.text.slice(range.start, range.end), inside)
      .replace(/^\s*\n/, '')
      .trimEnd();
  };
  return [part, ...definitionsAcross(source, part, true)].map(rebased).join('\n\n').replaceAll('\r\n', '\n');
}
