import { loadSchema, type Schema } from '../schema/schema';

export interface ReadOnlyCommand {
  takesGlobs?: boolean;
  flags?: string;
  only?: string;
  never?: string;
}

export interface FileCommand {
  access: 'read' | 'write';
  valued?: string;
  scriptFirst?: boolean;
  otherwise?: string;
}

export interface Wrapper {
  valued?: string;
  operands?: number;
  guardsOnly?: boolean;
}

/** The schema describes each table. */
interface Tables {
  readOnly: Record<string, ReadOnlyCommand>;
  fileCommands: Record<string, FileCommand>;
  wrappers: Record<string, Wrapper>;
  editCommands: string[];
  opaqueCommands: string[];
  safeVariables: string[];
  quotableVariables: string[];
  readOnlyAfterXargs: string[];
  protectedFolders: string[];
  unprotectedFolders: string[];
  protectedFiles: string[];
}

export function defaults<Name extends keyof Tables>(name: Name): Tables[Name] {
  const { definitions } = loadSchema('claude-code/permission-defaults').schema as {
    definitions: Record<Name, Schema>;
  };
  return definitions[name].const as Tables[Name];
}

/** The entry for the longest run of leading words, such as `git stash list`, and the words that follow it. */
export function entryFor<Entry>(
  table: Record<string, Entry>,
  words: readonly string[],
): { name: string; entry: Entry; args: string[] } | undefined {
  for (let length = Math.min(3, words.length); length > 0; length--) {
    const name = words.slice(0, length).join(' ');
    if (Object.hasOwn(table, name)) return { name, entry: table[name] as Entry, args: words.slice(length) };
  }
  return undefined;
}
