// Compares what a writer wrote with the disk.
import type { Change } from '../change';
import { Refusal } from '../errors';
import { addTo } from '../groups';
import type { Project } from '../project/project';
import { span, type TextEdit } from '../text';
import { listOf, quote } from '../words';
import { mergeConfig } from './config-merge';
import { joinedSections, type Write } from './draft';
import type { Output } from './output';

/** Something that is there and would be replaced. */
export interface Conflict {
  path: string;
  /** A clause. */
  reason: string;
}

export interface Changes {
  change: Change;
  conflicts: Conflict[];
  unchanged: string[];
}

/** Parts an instruction file that the source imports from the text that a conversion adds to it. */
export const DIVIDER = '<!-- agentwright convert writes everything below this line. -->';

/** One edit that spans all differences. */
export function editBetween(before: string, after: string): TextEdit {
  let start = 0;
  let tail = 0;
  const shorter = Math.min(before.length, after.length);
  while (start < shorter && before[start] === after[start]) start++;
  // An editor's position cannot lie inside a line break or a character.
  if (/[\r\ud800-\udbff]/.test(before[start - 1] ?? '')) start--;
  while (tail < shorter - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (tail > 0 && /[\r\ud800-\udbff]/.test(before.at(-1 - tail) ?? '')) tail--;
  return { range: span(start, before.length - tail), text: after.slice(start, after.length - tail) };
}

function currentBytes(project: Project, path: string): Uint8Array | undefined {
  const { files, host } = project;
  const type = files.entry(path)?.type;
  if (!type) return undefined;
  try {
    if (type === 'file')
      return files.isOpen(path) ? Buffer.from(files.document(path)?.text ?? '') : host.readBytes(path);
  } catch {}
  throw new Refusal(`Nothing was written: ${project.display(path)} is in the way and cannot be read as a file.`);
}

/** The text that is kept of such a file must be all of it. */
function checkIsIntact(project: Project, path: string): void {
  const [document, bytes] = [project.files.document(path), currentBytes(project, path)];
  if (!document || !bytes || Buffer.from(document.text).equals(bytes)) return;
  const cause = document.refusal ?? 'it is not UTF-8';
  throw new Refusal(`Nothing was written: ${project.display(path)} cannot be added to, because ${cause}.`);
}

/** A file that is part of the source keeps its text, and the sections follow it. */
function joinSections(out: Output, path: string, writes: readonly Write[]): string | undefined {
  const sections = writes.flatMap((write) => (write.type === 'section' ? write.text : []));
  const added = joinedSections(sections);
  const existing = out.source.readsThroughLinks(path) ? out.project.files.document(path)?.text : undefined;
  if (existing === undefined) {
    // The next run will find this file among the source's, and must not take what it holds for the author's.
    const joinsSource = out.isInPlace && out.source.format.converter?.wouldRead?.(path, out.source);
    return added ? `${joinsSource ? `${DIVIDER}\n\n` : ''}${added}\n` : undefined;
  }
  const [own = '', earlier] = existing.split(DIVIDER);
  if (added) return `${own.trim() && `${own.trimEnd()}\n\n`}${DIVIDER}\n\n${added}\n`;
  return earlier === undefined || out.isSameRuntime ? undefined : `${own.trimEnd()}\n`;
}

/** The whole text of each file that is made of sections, by its path. A second conversion gets the same. */
export function sharedTexts(out: Output): Map<string, string> {
  const byPath = new Map<string, Write[]>();
  for (const write of out.writes) if (write.type === 'section') addTo(byPath, write.path, write);
  const keptText = (path: string): string =>
    (out.source.readsThroughLinks(path) && out.project.files.document(path)?.text) || '';
  return new Map([...byPath].map(([path, writes]) => [path, joinSections(out, path, writes) ?? keptText(path)]));
}

export function changeFor(out: Output): Changes {
  const { project } = out;
  const result: Changes = { change: { edits: [], operations: [] }, conflicts: [], unchanged: [] };
  const { edits, operations } = result.change;

  const writeFile = (path: string, content: string | Uint8Array, mode?: number): void => {
    const current = currentBytes(project, path);
    const isSame = current && Buffer.from(content).equals(current);
    // Only the right to run a file survives a checkout.
    const keepsMode =
      !isSame || mode === undefined || ((project.host.stat(path)?.mode ?? 0) & 0o100) === (mode & 0o100);
    if (isSame && keepsMode) result.unchanged.push(path);
    else operations.push({ type: 'write', path, content, mode, replace: current !== undefined });
    if (!current || isSame) return;
    const keepsText = typeof content === 'string' && content.startsWith(Buffer.from(current).toString());
    result.conflicts.push({
      path,
      reason: keepsText ? 'text would be added to its end' : 'it exists with other content',
    });
  };

  const copyFile = (path: string, source: string): void => {
    const content = out.bytesOf(source);
    // A read-only source must not make the copy impossible to refresh.
    if (content) writeFile(path, content, (project.host.stat(source)?.mode ?? 0o644) | 0o200);
  };

  const writeConfig = (path: string, writes: Write[]): void => {
    const { text, replaced } = mergeConfig(
      project,
      path,
      writes.flatMap((write) => (write.type === 'config' ? write.entry : [])),
    );
    const before = project.files.document(path)?.text;
    if (before === undefined) writeFile(path, text);
    else if (before === text) result.unchanged.push(path);
    else edits.push({ path, ...editBetween(before, text) });
    if (replaced.length > 0)
      result.conflicts.push({ path, reason: `it has another value for ${listOf(replaced.map(quote), 'and')}` });
  };

  const writeLink = (path: string, target: string): void => {
    if (project.host.readLink(path) === target) result.unchanged.push(path);
    else if (!project.files.entry(path)) operations.push({ type: 'link', path, target });
    else throw new Refusal(`Nothing was written: ${project.display(path)} is in the way of a link to ${target}.`);
  };

  const byPath = new Map<string, Write[]>();
  for (const write of out.writes) addTo(byPath, write.path, write);
  for (const [path, writes] of byPath) {
    const last = writes.at(-1) as Write;
    if (last.type === 'file') writeFile(path, last.content, last.mode);
    else if (last.type === 'copy') copyFile(path, last.source);
    else if (last.type === 'link') writeLink(path, last.target);
    else if (last.type === 'config') writeConfig(path, writes);
    else {
      const text = joinSections(out, path, writes);
      if (out.source.readsThroughLinks(path) && project.files.document(path)) out.inPlace.add(path);
      if (text === undefined) continue;
      if (out.source.readsThroughLinks(path)) checkIsIntact(project, path);
      writeFile(path, text);
    }
  }
  return result;
}
