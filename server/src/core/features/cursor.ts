// Finds where in the data a cursor is, even in half-typed text: a marker goes in and a copy is parsed.
import type { AgentFile } from '../project/agent-file';
import { Document } from '../syntax/document';
import { type Data, type DataNode, type DataPath, isString, limitOf, locate } from '../syntax/tree';
import { lineAround, type Range, span, touches } from '../text';

const MARKER = 'zzcursorzz';
/** Each attempt parses all the data again, so in longer data only the likeliest is made. */
const MAX_RETRIED_LENGTH = 50_000;

export interface Cursor {
  on: 'key' | 'value';
  /** For a key, the path of the map that it goes into. */
  path: DataPath;
  /** The tree of the repaired copy; its offsets are of no use. */
  root: DataNode | undefined;
  /** The key or string value as typed, on each side of the cursor. */
  before: string;
  after: string;
  /** That same text in the file. */
  range: Range;
  isQuoted: boolean;
  /** A key that has no `:` or `=` yet. */
  needsValue: boolean;
}

/** Text that may finish the line, most likely first. */
function closers(syntax: Data['syntax'], lineStart: string): string[] {
  if (syntax === 'json') return ['', '"', '":0', ':0'];
  if (syntax === 'toml') return ['', ' = 0', '"', '"]', ']'];
  const hasKey = /:(\s|$)|^\s*-\s/.test(lineStart);
  return hasKey ? ['', '"', "'", ']', '"]'] : [': ', ''];
}

function attempt(
  file: AgentFile,
  offset: number,
  marker: string,
  closer: string,
): (Cursor & { flaws: number }) | undefined {
  const { text } = file;
  const wordEnd = offset + (/^[\w$.-]*/.exec(text.slice(offset, offset + 200))?.[0].length ?? 0);
  const copy = text.slice(0, offset) + marker + text.slice(offset, wordEnd) + closer + text.slice(wordEnd);
  const data = file.kind.dialect(new Document(copy));
  const found = locate(data.root, offset + 1);
  const typed = found?.onKey ? found.entry?.key : isString(found?.node) ? found.node.value : undefined;
  const at = typed?.indexOf(MARKER) ?? -1;
  if (!found || typed === undefined || at < 0) return undefined;
  const start = found.onKey ? (found.entry?.keyRange.start as number) : found.node.start;
  const [before, after] = [typed.slice(0, at), typed.slice(at + MARKER.length)];
  const line = lineAround(text, offset);
  return {
    on: found.onKey ? 'key' : 'value',
    path: found.onKey ? found.path.slice(0, -1) : found.path,
    root: data.root,
    before,
    after,
    range: span(Math.max(line.start, offset - before.length), Math.min(line.end, offset + after.length)),
    isQuoted: marker === MARKER && `"'`.includes(copy[start] as string),
    needsValue: found.onKey && !/^["']?\s*[:=\].]/.test(text.slice(offset + after.length, line.end)),
    flaws: data.problems.length,
  };
}

/** Undefined outside the data: in a Markdown body, or in a comment. */
export function cursorAt(file: AgentFile, offset: number): Cursor | undefined {
  const { range, syntax } = file.data;
  if (!range || !touches(range, offset) || (offset === range.end && range.end < file.text.length)) return undefined;
  if (limitOf(file.data)) return undefined;
  return file.document.once(`cursor:${file.kind.id}:${offset}`, () => {
    const lineStart = file.text.slice(lineAround(file.text, offset).start, offset);
    // A second colon, as in `ref: agent:`, is part of the value.
    const followsKey = lineStart.endsWith(':') && !/:\s[^{,]*$/.test(lineStart.slice(-1000));
    const bare = syntax === 'yaml' && followsKey ? ` ${MARKER}` : MARKER;
    const tries: [string, string][] = closers(syntax, lineStart).map((closer) => [bare, closer]);
    if (syntax !== 'yaml') tries.splice(1, 0, [`"${MARKER}"`, ''], [`"${MARKER}"`, syntax === 'json' ? ':0' : '']);
    let best: ReturnType<typeof attempt>;
    for (const [marker, closer] of tries) {
      const cursor = attempt(file, offset, marker, closer);
      if (cursor && (!best || cursor.flaws < best.flaws)) best = cursor;
      if (best?.flaws === 0 || (syntax !== 'json' && range.end - range.start > MAX_RETRIED_LENGTH)) break;
    }
    return best;
  });
}
