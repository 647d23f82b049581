import { type Change, editChange, replaceChange } from '../../../../change';
import { Refusal } from '../../../../errors';
import { codeBlock, inlineCode } from '../../../../features/markup';
import { extension } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import { markdownTree, nodesAround } from '../../../../syntax/markdown';
import { lineAround, lineBreakOf, span } from '../../../../text';
import { claudeFrontmatter } from '../../frontmatter';
import { isProse } from '../kinds';
import { importBase, importsOf, type ResolvedImport } from '../targets';
import { movedText } from './moved-text';

function importedText({ project, path }: AgentFile, target: string): string {
  const document = project.files.document(target);
  if (!document || document.refusal) throw new Refusal(`${project.display(target)} cannot be read.`);
  const body = span(document.read(claudeFrontmatter).bodyStart, document.text.length);
  if (isProse(target)) return movedText({ project, path: target, document }, body, importBase(project, path));
  if (importsOf(project, target).length > 0)
    throw new Refusal(`The imports in ${project.display(target)} would not load from a code block.`);
  return codeBlock(document.text.replaceAll('\r\n', '\n').trimEnd(), extension(target));
}

/** The text replaces an import on a line of its own, and otherwise follows the block. The imported file stays. */
export function inlineImport(file: AgentFile, { at, range, path: written, target }: ResolvedImport): Change {
  const { text, path } = file;
  const inFileStyle = (block: string): string => block.replaceAll('\n', lineBreakOf(text));
  const content = importedText(file, target);
  const block = nodesAround(markdownTree(file.document, file.data.bodyStart), at).at(-2);
  const line = lineAround(text, at);
  const blockEnd = lineAround(text, Math.max((block?.to ?? 0) - 1, at)).end;
  if (block?.name === 'Paragraph' && text.slice(line.start, line.end).trim() === text.slice(at, range.end)) {
    // A rule line at the very top would open frontmatter.
    const before = block.from < line.start || content.startsWith('---') ? '\n' : '';
    return replaceChange(path, line, inFileStyle(before + content + (line.end < blockEnd ? '\n' : '')));
  }
  return editChange(
    path,
    { range: span(at, range.end), text: inlineCode(written) },
    { range: span(blockEnd), text: inFileStyle(`\n\n${content}`) },
  );
}
