import { Lines, type Range } from '../text';
import type { Data } from './tree';
import { parseYaml, type YamlResult } from './yaml';

/** One runtime's way of reading a file's data. It depends on the text alone and never throws. */
export type Dialect<Result extends Data = Data> = (document: Document) => Result;

/** A file's text and all that is derived from the text alone, each computed once and only when asked for. */
export class Document {
  private readonly derived = new Map<unknown, unknown>();

  constructor(
    readonly text: string,
    /** Why the file was not read, in which case the text is empty. */
    readonly refusal?: string,
  ) {}

  get lines(): Lines {
    return this.once(Lines, () => new Lines(this.text));
  }

  /** Runs a dialect, or any other function of the document, once. */
  read<Result>(reader: (document: Document) => Result): Result {
    return this.once(reader, () => reader(this));
  }

  /** Strict YAML, shared by all dialects that find the same block. */
  yaml(range: Range): YamlResult {
    return this.once(`yaml:${range.start}:${range.end}`, () => parseYaml(this.text, range));
  }

  once<Result>(key: unknown, compute: () => Result): Result {
    if (!this.derived.has(key)) this.derived.set(key, compute());
    return this.derived.get(key) as Result;
  }
}
