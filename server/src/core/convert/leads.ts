// The links and paths in a text that lead to the source's files. A text moves, and most of those files do not.
import { writeSpaces } from '../features/path-completion';
import { addTo } from '../groups';
import { ancestors, dirname, isInside, relative, resolve } from '../paths';
import type { Project } from '../project/project';
import { Document } from '../syntax/document';
import { type Link, linkCandidates, realLinks } from '../syntax/links';
import { applyEdits, span, type TextEdit } from '../text';
import { count, quote } from '../words';
import type { Text } from './model';
import type { Output } from './output';

export interface Lead {
  /** The source file that holds the text. */
  holder: string;
  written: string;
  /** What it leads to in the source. */
  target: string;
  /** Where it leads in the output. */
  reached: string;
  /** Only a link is rewritten: in prose or a command, a path may be meant as it stands. */
  isLink?: boolean;
}

/** Where a text was, and the folder that it goes to. */
interface Move {
  holder: string;
  folder: string;
  /** A skill's folder, whose files go with the text. */
  bundle?: string;
}

/** The word around a mark of a path, in two parts. Looking for the mark is far quicker than reading every word. */
const WORD = /(?:\/|\.md|@)(?<=([\p{L}\p{N}_./~-]{0,301}))([\p{L}\p{N}_./~-]*)/gu;
/** A bare `package.json` is mostly any project's, so it takes a folder, an `@` or a page's ending. */
const NAMES_FILE = /\/[^/]|\.mdx?$/;
const MAX_PATH = 300;

/** Where a source's path is in the target project, if nothing moves it. */
function counterpart(out: Output, path: string): string | undefined {
  const { root } = out.source;
  if (isInside(out.root, path) && !isInside(root, out.root)) return path;
  return isInside(root, path) ? resolve(out.root, relative(root, path)) : undefined;
}

function isLeftBehind(out: Output, { holder, bundle }: Move, target: string): boolean {
  return target !== holder && !(bundle && isInside(bundle, target)) && out.source.mayCopy(target);
}

function linksIn(out: Output, text: string, move: Move): (Link & { target: string })[] {
  const document = new Document(text);
  const targetOf = ({ path }: Link): string => resolve(dirname(move.holder), path);
  const leads = (link: Link): boolean =>
    !/^[/~$]/.test(link.path) && out.project.files.exists(targetOf(link)) && isLeftBehind(out, move, targetOf(link));
  const links = realLinks(document, 0, linkCandidates(document, 0).filter(leads));
  return links.map((link) => ({ ...link, target: targetOf(link) }));
}

/** Most words that look like a path, such as `and/or`, are ruled out by these without a look at the disk. */
function namesIn({ memo, files }: Project, folder: string): Set<string> {
  return memo.get(`names-in:${folder}`, () => new Set(files.list(folder).map(({ name }) => name)));
}

function mentionsIn(out: Output, text: string, move: Move, links: readonly Link[]): Lead[] {
  // In place, only a path that starts from the text's own folder can break.
  if (out.isInPlace && !text.includes('../')) return [];
  const { holder, folder } = move;
  const linked = new Set(links.map(({ range }) => range.start));
  const words = new Set<string>();
  for (const match of text.matchAll(WORD)) {
    const word = `${match[1]}${match[2]}`;
    const index = match.index + match[0].length - word.length;
    // A link's label often repeats its path.
    const isLink = linked.has(index) || /^`?\]\(/.test(text.slice(index + word.length, index + word.length + 3));
    if (word.length > MAX_PATH || /^[/~]/.test(word) || isLink) continue;
    const path = word.replace(/\.+$/, '');
    if (NAMES_FILE.test(path) || text[index - 1] === '@') words.add(path);
  }
  const bases = [dirname(holder), out.source.root].map((base) => namesIn(out.project, base));
  const mayExist = (written: string): boolean =>
    written.startsWith('.') || bases.some((names) => names.has(written.split('/', 1)[0] as string));
  return [...words].filter(mayExist).flatMap((written) => {
    const [near, fromRoot] = [resolve(dirname(holder), written), resolve(out.source.root, written)];
    const target = [near, fromRoot].find((path) => out.project.files.isFile(path));
    if (!target || !out.source.mayCopy(target)) return [];
    // A path from the root does not follow the skill that it leads into.
    if (target === near && !isLeftBehind(out, move, target)) return [];
    const beside = resolve(folder, written);
    if (target === near && written.startsWith('../')) return { holder, written, target, reached: beside };
    const reached = target === fromRoot ? resolve(out.root, written) : counterpart(out, target);
    return reached ? { holder, written, target, reached } : [];
  });
}

/** The text as one string, in which every part keeps its length. An import leads nowhere: it is kept or inlined. */
function flattened(text: Text): string {
  const pieces = text.map((part) => {
    if (typeof part === 'string') return part;
    if (part.type === 'variable' && part.name === 'project-folder') return '.'.padStart(part.written.length);
    return part.type === 'import' ? '$'.repeat(part.written.length) : part.written;
  });
  return pieces.join('');
}

function withEdits(text: Text, edits: readonly TextEdit[]): Text {
  let [offset, next] = [0, 0];
  return text.map((part) => {
    const start = offset;
    offset += typeof part === 'string' ? part.length : part.written.length;
    const own: TextEdit[] = [];
    for (let edit = edits[next]; edit && edit.range.start < offset; edit = edits[++next]) {
      const { range } = edit;
      if (range.end <= offset) own.push({ ...edit, range: span(range.start - start, range.end - start) });
    }
    return typeof part === 'string' ? applyEdits(part, own) : part;
  });
}

/** Where a link should lead. In place the original stays, so a copy counts only if the link reaches it as it is. */
function aimOf(out: Output, target: string, unchanged: string): string {
  const copies = out.knownCopies.get(target) ?? [];
  if (copies.includes(unchanged)) return unchanged;
  return (out.isInPlace ? undefined : copies[0]) ?? counterpart(out, target) ?? unchanged;
}

/** The text of the file `holder` for `folder`, with links that still reach their files. All its leads are recorded. */
export function withLinksMoved(out: Output, text: Text, holder: string, folder: string): Text {
  const bundle = out.item?.type === 'skill' && out.item.files.length > 0 ? dirname(out.item.origin.path) : undefined;
  const move = { holder, folder, bundle };
  const flat = flattened(text);
  const links = linksIn(out, flat, move);
  const edits = links.flatMap(({ range, path, target }) => {
    const unchanged = resolve(folder, path);
    const reached = aimOf(out, target, unchanged);
    out.follow({ holder, written: flat.slice(range.start, range.end), target, reached, isLink: true });
    if (reached === unchanged) return [];
    const moved = `${relative(folder, reached) || '.'}${path.endsWith('/') ? '/' : ''}`;
    return { range, text: writeSpaces(moved, 'percent') };
  });
  for (const lead of mentionsIn(out, flat, move, links)) out.follow(lead);
  return edits.length > 0 ? withEdits(text, edits) : text;
}

/** A bundled page is copied byte for byte, so its links stay as they are. */
function leadsOfPages(out: Output): Lead[] {
  return out.writes.flatMap((write) => {
    if (write.type !== 'copy' || !write.path.endsWith('.md')) return [];
    const move = { holder: write.source, folder: dirname(write.path) };
    const text = out.project.files.document(write.source, false)?.text ?? '';
    const links = linksIn(out, text, move);
    const leads = links.map(({ range, path, target }) => ({
      holder: move.holder,
      written: text.slice(range.start, range.end),
      target,
      reached: resolve(move.folder, path),
    }));
    return [...leads, ...mentionsIn(out, text, move, links)];
  });
}

/** Reports each file that texts lead to in the source and not in the output, at the first of them. */
export function reportDeadLeads(out: Output): void {
  const { project, target: runtime } = out;
  const written = new Set(out.writes.flatMap(({ path }) => ancestors(path)));
  const movedAlong = ({ holder, written: path, target }: Lead): boolean =>
    (out.copies.get(holder) ?? []).some((copy) => out.copies.get(target)?.includes(resolve(dirname(copy), path)));
  const dead = new Map<string, Lead[]>();
  for (const lead of [...out.leads, ...leadsOfPages(out)]) {
    if (!written.has(lead.reached) && !project.files.exists(lead.reached) && !movedAlong(lead))
      addTo(dead, lead.target, lead);
  }
  for (const [target, leads] of dead) {
    const { holder, written: path } = leads[0] as Lead;
    const others = new Set(leads.map((lead) => lead.holder)).size - 1;
    const copy = out.copies.get(target)?.[0];
    const name = out.source.relative(target) || project.display(target);
    const absence = out.isInPlace ? `the text has moved away from ${name}` : `${name} is not part of the output`;
    const cause = copy ? `it is now ${relative(out.root, copy)}` : absence;
    const also = others > 0 ? ` It is named in ${count(others, 'other file')} too.` : '';
    const offset = Math.max(0, project.files.document(holder)?.text.indexOf(path) ?? 0);
    out.lose('dropped', { path: holder, offset }, `${runtime.name} finds nothing at ${quote(path)}: ${cause}.${also}`);
  }
}
