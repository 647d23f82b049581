/** UTF-16 offsets into a file's text; `end` is exclusive. */
export interface Range {
  start: number;
  end: number;
}

export interface TextEdit {
  range: Range;
  text: string;
}

/** Zero-based, as in the language server protocol. */
export interface Position {
  line: number;
  character: number;
}

export const BOM = '\uFEFF';

export function span(start: number, end: number = start): Range {
  return { start, end };
}

/** The end counts as inside, because a cursor sits there while a word is typed. */
export function touches(range: Range, offset: number): boolean {
  return range.start <= offset && offset <= range.end;
}

export function overlaps(a: Range, b: Range): boolean {
  return a.start === b.start || (a.start < b.end && b.start < a.end);
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function textStart(text: string): number {
  return text.startsWith(BOM) ? 1 : 0;
}

const LONG_LINE = 10_000;
/** Each of the thousands of things in a very long line may ask for it, so the last such line is kept. */
let longLine: { text: string; range: Range } | undefined;

/** The line around an offset, without its line break or a byte-order mark. */
export function lineAround(text: string, offset: number): Range {
  if (longLine?.text === text && touches(longLine.range, offset)) return { ...longLine.range };
  const start = Math.max(offset > 0 ? text.lastIndexOf('\n', offset - 1) + 1 : 0, textStart(text));
  const next = text.indexOf('\n', offset);
  const end = next < 0 ? text.length : next;
  const range = span(start, end > start && text[end - 1] === '\r' ? end - 1 : end);
  if (end - start > LONG_LINE) longLine = { text, range: { ...range } };
  return range;
}

/** The line up to an offset, or as much of its end as any search for what is being typed needs. */
export function lineBefore(text: string, offset: number): string {
  return text.slice(Math.max(lineAround(text, offset).start, offset - 500), offset);
}

export function lineBreakOf(text: string): string {
  return text[text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
}

/** Applies edits that do not overlap; insertions at one offset keep their order. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let copied = 0;
  for (const edit of [...edits].sort((a, b) => a.range.start - b.range.start)) {
    if (edit.range.start < copied) throw new Error('Two edits overlap.');
    result += text.slice(copied, edit.range.start) + edit.text;
    copied = edit.range.end;
  }
  return result + text.slice(copied);
}

/** The index of the last of some ascending offsets that is not past `offset`, or -1. */
export function lastAtOrBefore(offsets: readonly number[], offset: number): number {
  let low = -1;
  let high = offsets.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((offsets[middle] as number) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Translates between offsets and positions. A byte-order mark takes no column, as in editors. */
export class Lines {
  /** Found only as far as anyone has asked, since most findings lie at the top of a file. */
  private readonly starts: number[];
  private isComplete = false;

  constructor(private readonly text: string) {
    this.starts = [textStart(text)];
  }

  positionAt(offset: number): Position {
    while (!this.isComplete && (this.starts.at(-1) as number) < offset) this.findNext();
    const line = Math.max(0, lastAtOrBefore(this.starts, offset));
    return { line, character: Math.max(0, Math.min(offset, this.text.length) - (this.starts[line] as number)) };
  }

  offsetAt({ line, character }: Position): number {
    while (!this.isComplete && this.starts.length <= line) this.findNext();
    const start = this.starts[line];
    return start === undefined ? this.text.length : Math.min(start + character, lineAround(this.text, start).end);
  }

  private findNext(): void {
    const lineBreak = this.text.indexOf('\n', this.starts.at(-1));
    if (lineBreak < 0) this.isComplete = true;
    else this.starts.push(lineBreak + 1);
  }
}

/** Whether the text is longer than this in UTF-8. */
export function exceedsBytes(text: string, bytes: number): boolean {
  return text.length > bytes / 3 && Buffer.byteLength(text) > bytes;
}
