import type { Converter } from '../convert/converter';
import type { Assistant } from '../features/assistant';
import type { Host } from '../host';
import type { AgentFile } from '../project/agent-file';
import type { ContextRequest, RuntimeContext } from '../project/context';
import type { Project } from '../project/project';
import type { Declaration } from '../project/symbols';
import type { Rule, Severity } from '../rules/rule';
import type { Scaffold } from '../scaffold/scaffold';
import type { Outcome } from '../schema/schema';
import type { Dialect } from '../syntax/document';
import type { MapEntry } from '../syntax/tree';
import type { Range } from '../text';

/** What a file is for, in words that all runtimes share. */
export type Role =
  | 'instructions'
  | 'rule'
  | 'skill'
  | 'command'
  | 'subagent'
  | 'output-style'
  | 'settings'
  | 'hooks'
  | 'mcp'
  | 'plugin'
  | 'agent'
  | 'team'
  | 'task'
  | 'other';

export type Scope = 'project' | 'local' | 'user' | 'managed' | 'plugin' | 'collection';

/** Where a file stands in one runtime's eyes. */
export interface Place {
  /** The folder that the file serves: the one holding the runtime's own folder, a plugin's root, the home folder. */
  root: string;
  scope: Scope;
  /**
   * `own` proves that the project uses the runtime. The other two are read only if it does: `shared` is a place
   * that no one runtime owns, and `guest` is another runtime's folder, where a finding is at most a warning.
   */
  standing: 'own' | 'shared' | 'guest';
  /** Holds findings down where the runtime is only a likely reader, as in a collection of skills. */
  highestSeverity?: Severity;
  /** A clause that says why the runtime never loads a file in this place. */
  neverLoaded?: string;
  /** Where such a file would load. */
  belongsAt?: string;
}

/** Says where a file stands, or nothing if it is not of the kind. */
export interface Locate {
  (path: string, project: Project): Place | undefined;
  /** See `onlyAt`. */
  readonly landmarks?: readonly string[];
}

/** A file that counts only because another one names it, such as the target of an import. */
export interface Adoption {
  path: string;
  /** The id of a kind. */
  kind: string;
  place: Place;
}

/** One kind of file as one runtime reads it. */
export interface FileKind {
  /** `FORMAT/NAME`; users write it in the `files` setting. */
  id: string;
  role: Role;
  /** Lower-case extensions that `locate` is asked about; `''` stands for none. */
  extensions: readonly string[];
  /** Runs for every file with one of the extensions, so it tests the path before it touches the disk. */
  locate: Locate;
  dialect: Dialect;
  /** A schema id. With it come validation, completion and hover. */
  schema?: string;
  /** What the runtime does with data that does not parse. Absent where a rule of the format reports that. */
  onSyntaxError?: Outcome;
  /** What it does when a block is not on line 1, or is not closed. The dialect must then find no block. */
  onLostFrontmatter?: Outcome;
  /** Whether the author gets what a top-level key was meant to do, although the runtime ignores it or its value. */
  achievesAnyway?(file: AgentFile, entry: MapEntry): boolean;
  /** A sentence on why the entry around a fault does not run anyway, as when it is switched off. The fault is then information. */
  whyIdle?(file: AgentFile, range: Range): string | undefined;
  /** A sentence on what else is lost with a file that lacks a key. */
  lostWith?(file: AgentFile): string | undefined;
  /** The runtime skips a larger file. */
  maxBytes?: number;
  /** What it does with a repeated key; by default the last one wins. */
  onDuplicateKey?: Outcome;
  /** Runs for every file at start-up, so it does not parse Markdown, and it asks the project for no names. */
  declarations?(file: AgentFile): Declaration[];
  /** Under the same limits as `declarations`, apart from parsing. */
  adoptions?(file: AgentFile): Adoption[];
}

/** A share of a format's files and checks; a large format is made of several. */
export interface FormatPart {
  kinds: readonly FileKind[];
  rules: readonly Rule[];
  /** References, and what the editor offers beyond the schemas. */
  assistants: readonly Assistant[];
}

export function joinParts(...parts: FormatPart[]): FormatPart {
  return {
    kinds: parts.flatMap((part) => part.kinds),
    rules: parts.flatMap((part) => part.rules),
    assistants: parts.flatMap((part) => part.assistants),
  };
}

/** All that one runtime or file format knows. */
export interface Format extends FormatPart {
  id: string;
  name: string;
  /** False for a standard or a packaging format: using one says nothing about which program reads the project. */
  isRuntime: boolean;
  /** Names of folders that are searched even when git ignores them, and in which links are followed. */
  folders: readonly string[];
  /**
   * Globs, at any depth, by which an editor tells without the server that the format is there; by default all that lies
   * in `folders`. `npm run docs` puts them into the extension's manifest.
   */
  signs?: readonly string[];
  /** Endings of folder paths that hold copies or state and are never searched. */
  skippedFolders?: readonly string[];
  /** Files and folders outside the project that the runtime also reads: the user's, the managed ones, ancestors'. */
  surroundings?(root: string, host: Host): string[];
  /**
   * Works out, while one file's text is at hand, what a rule or view will later want of every file at once. A server
   * calls it after indexing and after checking the file, so that no later request has to read them all in one go.
   */
  prepare?(project: Project, path: string): void;
  /** Whether one of this format's installers put the file there, whichever runtime reads it. */
  isInstalled?(file: AgentFile): boolean;
  /** Whether the runtime's files in this folder show that it is a copy of someone's home folder. */
  mirrorsHome?(project: Project, folder: string): boolean;
  context?(project: Project, request: ContextRequest): RuntimeContext;
  /** For `agentwright convert`. The bundle of `check` leaves out a format's `./convert` and `./scaffolds`. */
  converter?: Converter;
  /** What `agentwright new` can make for it. */
  scaffolds?: readonly Scaffold[];
}
