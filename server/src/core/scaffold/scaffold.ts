import type { ConfigEntry } from '../convert/config-merge';
import type { Project } from '../project/project';

export const SCAFFOLD_KINDS = [
  'instructions',
  'rule',
  'skill',
  'command',
  'subagent',
  'settings',
  'hook',
  'plugin',
  'agent',
  'team',
  'task',
] as const;

export type ScaffoldKind = (typeof SCAFFOLD_KINDS)[number];

export interface ScaffoldRequest {
  project: Project;
  /** The folder that paths start from. */
  root: string;
  /** Already checked: lower-case letters, digits and single hyphens, unless the scaffold `isNameless`. */
  name: string;
  /** The name in words, for a heading. */
  title: string;
  /** The author's, or a sentence that asks for one. It may hold any character. */
  description: string;
}

/** Paths are relative to the request's root. */
export type ScaffoldFile =
  /** A new file; if one is there, the name is taken. */
  | { path: string; content: string; mode?: number }
  /** Values for a JSON, JSONC or TOML file, merged into what is there. A key that is set already stays as it is. */
  | { path: string; entries: ConfigEntry[] }
  | { path: string; link: string };

/**
 * What `agentwright new KIND` makes for one runtime: files that draw no finding and grant as little as they can.
 * `formats/agent-skills/scaffolds.ts` is a short one, and `templates.ts` has the texts that runtimes share.
 */
export interface Scaffold {
  kind: ScaffoldKind;
  /** True where the name is no part of a path, so that any will do. */
  isNameless?: boolean;
  /** The first file is opened, with its first line that starts with `WRITE_HERE` selected, or else at its end. */
  files(request: ScaffoldRequest): ScaffoldFile[];
}

/** Starts the text that the author replaces first. */
export const WRITE_HERE = 'TODO:';
