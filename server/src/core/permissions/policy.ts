import type { Range } from '../text';
import type { PermissionRule } from './rule';

export type Decision = 'allow' | 'ask' | 'deny';
export type Mode = 'default' | 'acceptEdits' | 'dontAsk' | 'plan' | 'bypassPermissions' | 'auto';

/** The file that some rules come from; they share one such object. */
export interface RuleSource {
  path: string;
  scope: 'user' | 'project' | 'local' | 'managed' | 'frontmatter';
  /** The folder that a leading `/` stands for. */
  base: string;
}

export interface PlacedRule {
  rule: PermissionRule;
  source: RuleSource;
  range: Range;
}

/** The folders that path rules start from. */
export interface Folders {
  start: string;
  home: string;
  /** `additionalDirectories`, absolute. */
  extra: readonly string[];
}

/** All that decides a call. */
export interface Policy {
  /** Those of each file in the file's order. */
  rules: readonly PlacedRule[];
  folders: Folders;
  mode: Mode;
  denyInsteadOfPrompting?: boolean;
  blocksReadsOutside?: boolean;
  blocksWritesOutside?: boolean;
  /** `useAutoModeDuringPlan: false`. */
  promptsDuringPlan?: boolean;
  /** The call is a skill's inline command, where a read-only command needs no rule in any line. */
  isInline?: boolean;
  /** Whether a skill needs approval by itself; undefined for one that is not known. */
  skillAsks?(name: string): boolean | undefined;
}

/** The outcome for a call, or for one command of a shell line. */
export interface Ruling {
  /** Such as `Bash(git push)`. */
  call: string;
  decision: Decision;
  /** Absent where a default decides. */
  by?: PlacedRule;
  /** A clause; absent where the rule says it all. */
  reason?: string;
  /** Says what only run time can tell; the decision is then the likely one. */
  doubt?: string;
  /** Set on an ask that `bypassPermissions` does not lift. */
  isFirm?: boolean;
  /** Set on an ask for a command that one more allow rule would approve. */
  lacksRule?: boolean;
  /** The command would need none, but for what else is on its line. */
  isReadOnly?: boolean;
}

export interface Verdict {
  decision: Decision;
  parts: Ruling[];
}

export function strictest(rulings: readonly Ruling[]): Decision {
  if (rulings.some(({ decision }) => decision === 'deny')) return 'deny';
  return rulings.some(({ decision }) => decision === 'ask') ? 'ask' : 'allow';
}
