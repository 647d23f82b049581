import { MAX_FILE_BYTES, MAX_MARKS, sizeInWords } from '../limits';
import { Lines, type Range } from '../text';
import { count } from '../words';
import type { Data } from './tree';
import { parseYaml, type YamlResult } from './yaml';

/** One runtime's way of reading a file's data. It depends on the text alone and never throws. */
export type Dialect<Result extends Data = Data> = (document: Document) => Result;

export const TOO_LARGE = `it is larger than ${sizeInWords(MAX_FILE_BYTES)}`;

function hasTooManyMarks(text: string): boolean {
  if (text.length <= MAX_MARKS) return false;
  const mark = /[\n@$[{<`*]/g;
  for (let marks = 0; mark.test(text); ) if (++marks > MAX_MARKS) return true;
  return false;
}

/** Text may hold a few stray NULs. In UTF-16 and binary files, NULs and undecodable bytes are over a tenth of the start. */
function isBinary(text: string): boolean {
  if (!text.includes('\0')) return false;
  const start = text.slice(0, 8192);
  return start.replace(/[^\0\uFFFD]+/g, '').length * 10 > start.length;
}

function refusalOf(text: string): string | undefined {
  if (text.length > MAX_FILE_BYTES) return TOO_LARGE;
  if (isBinary(text)) return 'it is binary or UTF-16, not UTF-8 text';
  return hasTooManyMarks(text) ? `it has more than ${count(MAX_MARKS, 'line')} and markup characters` : undefined;
}

function yamlKey({ start, end }: Range): string {
  return `yaml:${start}:${end}`;
}

/** A file's text and all that is derived from the text alone, each computed once and only when asked for. */
export class Document {
  private readonly derived = new Map<unknown, unknown>();
  private expected: { key: string; result: () => YamlResult | undefined } | undefined;

  constructor(
    readonly text: string,
    /** Why the file was not read, in which case the text is empty. */
    readonly refusal?: string,
  ) {}

  /** A user's text, from the disk or an editor; refused if it is beyond our limits. */
  static admit(text: string): Document {
    const refusal = refusalOf(text);
    return new Document(refusal ? '' : text, refusal);
  }

  get lines(): Lines {
    return this.once(Lines, () => new Lines(this.text));
  }

  /** Runs a dialect, or any other function of the document, once. */
  read<Result>(reader: (document: Document) => Result): Result {
    return this.once(reader, reader);
  }

  /** Strict YAML, shared by all dialects that find the same block. */
  yaml(range: Range): YamlResult {
    const key = yamlKey(range);
    return this.once(key, () => (this.expected?.key === key && this.expected.result()) || parseYaml(this.text, range));
  }

  /** Says that `parseYaml` is already at work on a range elsewhere. `result` gives nothing if that has failed. */
  expectYaml(range: Range, result: () => YamlResult | undefined): void {
    this.expected = { key: yamlKey(range), result };
  }

  once<Result>(key: unknown, compute: (document: Document) => Result): Result {
    const known = this.derived.get(key);
    if (known !== undefined || this.derived.has(key)) return known as Result;
    const result = compute(this);
    this.derived.set(key, result);
    return result;
  }
}
