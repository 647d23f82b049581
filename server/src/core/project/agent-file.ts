import type { Assistant } from '../features/assistant';
import { linkReferences } from '../features/link-references';
import type { FileKind, Format, Place } from '../formats/format';
import type { Document } from '../syntax/document';
import { type Data, type DataNode, type DataPath, entryOf, type MapEntry, nodeAt } from '../syntax/tree';
import type { Project } from './project';
import type { Reference } from './symbols';

export interface Reading {
  format: Format;
  kind: FileKind;
  place: Place;
}

/** One file as one runtime reads it. It lives for a single request, so nothing keeps one. */
export class AgentFile implements Reading {
  readonly format: Format;
  readonly kind: FileKind;
  readonly place: Place;
  private parsed: Data | undefined;
  private derived: Map<unknown, unknown> | undefined;

  constructor(
    readonly project: Project,
    readonly path: string,
    readonly document: Document,
    reading: Reading,
  ) {
    this.format = reading.format;
    this.kind = reading.kind;
    this.place = reading.place;
  }

  get text(): string {
    return this.document.text;
  }

  get data(): Data {
    this.parsed ??= this.document.read(this.kind.dialect);
    return this.parsed;
  }

  get assistants(): Assistant[] {
    return this.format.assistants.filter(({ kinds }) => kinds.includes(this.kind.id));
  }

  /** Without the Markdown links, which cost a parse of the body. */
  get ownReferences(): Reference[] {
    return this.assistants.flatMap(({ references }) => (references ? this.derive(references) : []));
  }

  get references(): Reference[] {
    const own = this.ownReferences;
    const starts = new Set(own.map(({ range }) => range.start));
    return [...own, ...this.derive(linkReferences).filter(({ range }) => !starts.has(range.start))];
  }

  node(...path: DataPath): DataNode | undefined {
    return nodeAt(this.data.root, ...path);
  }

  /** A top-level key with its value. */
  entry(key: string): MapEntry | undefined {
    return entryOf(this.data.root, key);
  }

  /** Lets several rules share one analysis of the file. */
  derive<Result>(analyse: (file: AgentFile) => Result): Result {
    this.derived ??= new Map();
    if (!this.derived.has(analyse)) this.derived.set(analyse, analyse(this));
    return this.derived.get(analyse) as Result;
  }
}
