import type { Change } from '../change';
import type { FileKind } from '../formats/format';
import type { AgentFile } from '../project/agent-file';
import type { Range } from '../text';

export type Severity = 'error' | 'warning' | 'info';

export interface Fix {
  title: string;
  /** Only a safe fix is applied in bulk: the intent is beyond doubt, and it lets the agent do nothing more. */
  safe: boolean;
  change: Change;
}

export interface Related {
  path: string;
  range: Range;
  message: string;
}

export interface Problem {
  range: Range;
  /** Names the runtime and the consequence. */
  message: string;
  /** The `effect` of the `Outcome` that the message reports, for callers that ask what the fault costs. */
  effect?: string;
  /** By default the rule's. */
  severity?: Severity;
  /** Warnings of one rule with the same cause are one decision: of many in a file, only the first stays one. */
  cause?: string;
  /** It costs only prompts or tokens, or strikes only some machines or calls, so a project gets one warning for its `cause`. */
  isSlight?: boolean;
  /** The path whose absence is the fault. Where it may exist on the author's machine, a warning is only information. */
  absent?: string;
  /** The entry or hook that this fault keeps from running. Warnings inside it then say that they wait on this one. */
  disables?: Range;
  /** The best first. */
  fixes?: Fix[];
  related?: Related[];
}

export interface Finding extends Problem {
  path: string;
  rule: string;
  severity: Severity;
}

/** A small project: text by path, where `~/` is the home folder and a text of `-> TARGET` makes a link. */
export type ExampleFiles = Record<string, string>;

export interface Rule {
  /**
   * Names the fault. It is public: configuration and comments use it. Formats that need checks of their own for one
   * fault give them the same id.
   */
  id: string;
  /** The usual and highest severity. */
  severity: Severity;
  /** One line. */
  summary: string;
  /** Markdown for the rule's page: what the runtime does, and the cure. */
  reason: string;
  /** Only `observed` and `specified` justify an error. `source` names the program and version, or the document. */
  evidence: { basis: 'observed' | 'specified' | 'documented'; source: string };
  /** Ids of file kinds, or a test for a rule that holds across formats. */
  kinds: readonly string[] | ((kind: FileKind) => boolean);
  /** Rules whose findings on the same text describe the same fault less well. */
  supersedes?: readonly string[];
  /** The fault does harm even in a file that no runtime loads, as a leaked secret does. */
  holdsUnloaded?: boolean;
  /** The fault matters to whoever installs the file. Other warnings are its publisher's, and only information in an installed copy. */
  concernsUser?: boolean;
  /** It is no fault in the user's own folder, so a warning is only information in a copy of that folder. */
  holdsOnlyInProject?: boolean;
  /** All its problems have the same `cause`. */
  warnsOnce?: boolean;
  /** A cause is mended for all files of a kind in one go, so their warnings are counted together. */
  spansFiles?: boolean;
  /** Each fault leaves an agent unguarded or unable to work, so however many there are, they are no flood. */
  warnsEach?: boolean;
  /** Tests run both: `wrong` draws this rule, and `right` does not. */
  examples: { wrong: ExampleFiles; right: ExampleFiles };
  /** See `about`. */
  subjects?: (file: AgentFile) => readonly unknown[];
  check(file: AgentFile, report: (problem: Problem) => void): void;
}

/** Rules about something that few files hold. They are skipped together in a file that has none. */
export function about(subjects: Rule['subjects'], ...rules: Rule[]): Rule[] {
  return rules.map((rule) => ({ ...rule, subjects }));
}
