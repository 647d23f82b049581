import type { Scope } from '../formats/format';
import type { Range } from '../text';

export type SymbolKind =
  | 'skill'
  | 'command'
  | 'subagent'
  | 'output-style'
  | 'mcp-server'
  | 'plugin'
  | 'agent'
  | 'team'
  | 'team-agent'
  | 'channel'
  | 'move'
  | 'task';

/** A name that a file gives to something. */
export interface Declaration {
  symbol: SymbolKind;
  name: string;
  /** Where the name is written, without quotes; absent when only the path gives it. */
  range?: Range;
  /** Set when the folder or the file carries the name too, so that a rename moves it. */
  carriedBy?: 'folder' | 'file';
  /** The folder or file in which the name is visible. By default the place's root; everywhere for other scopes. */
  within?: string;
  /** A second name for something that the file also declares; lists and pictures leave it out. */
  isAlias?: boolean;
  /** Others of this name that a reference also reaches are copies of the same thing, and are renamed with it. */
  hasCopies?: boolean;
}

export interface Definition extends Declaration {
  path: string;
  runtime: string;
  scope: Scope;
  root: string;
}

export interface NameReference {
  type: 'name';
  /** Exactly the name, so that a rename can replace it. */
  range: Range;
  name: string;
  symbols: readonly SymbolKind[];
  /** Whose names it means; by default those of the runtime that reads the file. */
  runtime?: string;
  /** The runtime provides this name itself, or may get it from somewhere that we cannot see. */
  mayBeExternal?: boolean;
  /** The one file that must define the name, where a path beside the reference says which. */
  definedIn?: string;
}

export interface PathReference {
  type: 'path';
  /** Exactly the path, so that a move can replace it. */
  range: Range;
  /** Absolute; it need not exist. */
  target: string;
  /** The folder that a relative spelling starts from. */
  base: string;
  /** False when the base is not tied to the file, such as the project's root. */
  baseMovesWithFile: boolean;
  relation: 'import' | 'link' | 'script' | 'member';
  /** How a space in the path is written. */
  spaces?: 'backslash' | 'percent';
}

export type Reference = NameReference | PathReference;

export type Resolution =
  { state: 'found' | 'ambiguous'; definitions: Definition[] } | { state: 'missing' | 'unknowable'; definitions: [] };
