import type { Change } from '../change';
import type { AgentFile } from '../project/agent-file';
import type { Reference } from '../project/symbols';
import type { Range } from '../text';

export interface Completion {
  label: string;
  kind: 'key' | 'value' | 'tool' | 'file' | 'folder' | 'name' | 'variable' | 'snippet';
  /** What is replaced: on one line, and around the cursor. */
  range: Range;
  /** By default the label. */
  insert?: string;
  /** Whether `insert` is a snippet with tab stops. */
  isSnippet?: boolean;
  /** Whether the list opens again afterwards, as it does after a folder. */
  continues?: boolean;
  detail?: string;
  /** Markdown. */
  documentation?: string;
}

export interface Hover {
  range: Range;
  /** Users' text in it has passed through `markup.ts`. */
  markdown: string;
}

export interface Lens {
  range: Range;
  title: string;
  /** A command of the editor extension; without one the lens is a label. */
  command?: { id: string; arguments?: unknown[] };
}

export interface Inlay {
  offset: number;
  label: string;
  tooltip?: string;
}

/** A coloured part of a string that a grammar cannot reach. */
export interface Token {
  range: Range;
  type: 'function' | 'keyword' | 'operator' | 'string' | 'namespace' | 'variable';
}

export interface Refactoring {
  title: string;
  kind: 'extract' | 'inline' | 'move' | 'rewrite';
  /** Computed only when chosen; it throws a `Refusal` if it cannot be done. */
  change(): Change;
}

/** What a format offers in the editor for one part of a file. */
export interface Assistant {
  /** Ids of the file kinds that it serves. */
  kinds: readonly string[];
  /** These serve links, go to definition, find references, rename, moves and the graph. */
  references?(file: AgentFile): Reference[];
  complete?(file: AgentFile, offset: number): Completion[];
  hover?(file: AgentFile, offset: number): Hover | undefined;
  lenses?(file: AgentFile): Lens[];
  inlays?(file: AgentFile): Inlay[];
  tokens?(file: AgentFile): Token[];
  refactorings?(file: AgentFile, selection: Range): Refactoring[];
}
