import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Severity } from '../../../rules/rule';
import type { MapEntry } from '../../../syntax/tree';
import type { Range } from '../../../text';
import type { FileKind } from '../../format';

/** `$ARGUMENTS`, `$1`, `` !`cmd` `` and `${CLAUDE_SKILL_DIR}` with its kin. */
export type Placeholder = 'arguments' | 'position' | 'shell' | 'variable';

export interface LiteralPlaceholder {
  /** A sentence that says what to do instead. */
  advice?: string;
  /** The runtime's own spelling of what is written, which becomes the fix. */
  respell?(written: string): string | undefined;
  /** The runtime appends the request to the prompt, so a line that only labels it loses nothing. */
  isAppended?: boolean;
  /** By default a warning, or info in another runtime's folder. */
  severity?: Severity;
}

export interface IgnoredGuard {
  /** Completes "RUNTIME ignores KEY, so …". */
  effect: string;
  /** A sentence that says what to do instead. */
  advice?: string;
  /** Whether something else already gives the same limit. */
  isCovered?(file: AgentFile, entry: MapEntry): boolean;
  fixes?(file: AgentFile, entry: MapEntry): Fix[];
  /** By default a warning. */
  severity?: Severity;
}

/** Where a file lists MCP servers by name. */
export interface ServerTable {
  key: string;
  /** The key of the model providers, which hold credentials too. */
  providersKey?: string;
  /** Other runtimes' ways to name a variable, which this one leaves alone. */
  foreignVariables?: {
    /** Global; the first group is the variable's name. */
    pattern: RegExp;
    /** The runtime's own spelling. */
    spell(name: string): string;
    effect: string;
    /** By default a warning. */
    severity?: Severity;
  };
}

/** Claude Code's short names for its models. */
export const MODEL_ALIASES: readonly string[] = ['sonnet', 'opus', 'haiku'];

/** A kind that opts into the rules of this folder by saying how its runtime behaves. */
export interface KindWithTraits extends FileKind {
  /** Whether an unquoted value that spoils the frontmatter is reported with a fix that quotes it. */
  wantsQuotes?: boolean;
  /** Claude Code's placeholders that this runtime sends to the model as they are. */
  literalPlaceholders?: Partial<Record<Placeholder, LiteralPlaceholder>>;
  /** Where the prompt is, if it is not the Markdown body. */
  promptRange?(file: AgentFile): Range | undefined;
  /** Top-level keys that limit an agent in Claude Code and do nothing here. */
  ignoredGuards?: Record<string, IgnoredGuard>;
  /** Whether a line of `@path` stays text. */
  lacksImports?: boolean;
  /** Who wants a skill's name in lower case and equal to its folder's, and what it does with other characters. */
  strictSkillName?: { reader: string; effect: string };
  /** Whether only one of the subagents with one `name` is offered. */
  offersOnePerName?: boolean;
  /** Values of `model` that go to the API as they are, and a clause on what follows. */
  foreignModels?: { aliases: readonly string[]; effect: string };
  /** Whether `hooks` holds commands that run from the project's root. */
  hasHooks?: boolean;
  /** Whether the runtime also runs the hooks of `.claude/settings.json`. */
  alsoRunsClaudeHooks?: boolean;
  servers?: ServerTable;
}

export function traitsOf(kind: FileKind): KindWithTraits {
  return kind;
}
