import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Severity } from '../../../rules/rule';
import type { Outcome } from '../../../schema/schema';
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

/** A kind that opts into the rules of this folder by saying how its runtime behaves. */
export interface KindWithTraits extends FileKind {
  /** What the runtime does when a block is not on line 1, or is not closed. The dialect must then find no block. */
  onLostFrontmatter?: Outcome;
  /** Whether an unquoted value that spoils the frontmatter is reported with a fix that quotes it. */
  wantsQuotes?: boolean;
  /** Claude Code's placeholders that this runtime sends to the model as they are. */
  literalPlaceholders?: Partial<Record<Placeholder, LiteralPlaceholder>>;
  /** Where the prompt is, if it is not the Markdown body. */
  promptRange?(file: AgentFile): Range | undefined;
  /** Top-level keys that limit an agent in Claude Code and do nothing here. */
  ignoredGuards?: Record<string, IgnoredGuard>;
}

export function traitsOf(kind: FileKind): KindWithTraits {
  return kind;
}
