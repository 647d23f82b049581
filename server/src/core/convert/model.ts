// The neutral model: what every reader fills and every writer draws on. It holds what the source runtime really does,
// so a key that the source ignores is not in it.

/** A place in a source file. */
export interface Origin {
  path: string;
  offset: number;
}

/**
 * An optional fact about an item. A writer that carries it says so with `out.take(field)`; any other is reported.
 * Reading `value` only looks.
 */
export class Field<Value> {
  constructor(
    readonly value: Value,
    readonly origin: Origin,
    /** As the source spells it. */
    readonly key: string,
  ) {}

  with<Other>(value: Other): Field<Other> {
    return new Field(value, this.origin, this.key);
  }
}

/** What a runtime fills in before the text reaches the model. */
export type Placeholder =
  /** All that was typed after the name. */
  | { type: 'arguments' }
  /** `index` starts at 0. With `isRest` it also takes all later words. */
  | { type: 'argument'; index: number; name?: string; isRest?: boolean }
  /** Replaced by the command's output. `parts` is the command with its own placeholders, where it can have any. */
  | { type: 'shell'; command: string; parts?: Text }
  /** A file that is attached when the prompt runs; relative to the project. */
  | { type: 'file'; path: string }
  /** `other` has no meaning outside its runtime. */
  | { type: 'variable'; name: 'skill-folder' | 'project-folder' | 'other' }
  /** A file that loads with this one. `body` is absent when it may not be copied; see `Source.import`. */
  | { type: 'import'; path: string; body?: Text };

/** `written` is the placeholder as the source spells it. */
export type Token = Placeholder & { written: string; origin: Origin };

/** A string in it is literal text, with the source's escapes removed. */
export type Text = (string | Token)[];

/** A configuration value with references to environment variables. */
export type Template = (string | { variable: string; fallback?: string })[];

export type BuiltInTool =
  | 'read'
  | 'grep'
  | 'glob'
  | 'write'
  | 'edit'
  | 'shell'
  | 'web-fetch'
  | 'web-search'
  | 'agent'
  | 'skill'
  | 'todo'
  | 'ask-user';

/** Either part may be `*`, and `tool` may hold one. */
export interface McpTool {
  server: string;
  tool: string;
}

/** `foreign` is a name that means nothing outside the source runtime. */
export type Tool = BuiltInTool | McpTool | { foreign: string };

export type Pattern =
  /** A prefix ends at a word and also matches alone. In a wildcard, `*` is any text. */
  | { type: 'command'; match: 'exact' | 'prefix' | 'wildcard'; text: string }
  /** The glob is anchored at its base: `*` stays in a segment, `**` crosses them. A folder covers all below it. */
  | { type: 'path'; base: 'project' | 'home' | 'root'; glob: string }
  /** A leading `*.` stands for subdomains. */
  | { type: 'domain'; host: string }
  /** Of a subagent or a skill; a final `*` makes it a prefix. */
  | { type: 'name'; name: string };

/** Calls of a tool: all of them, or those that match. With a path, `read` covers searches and `edit` covers `write`. */
export interface ToolUse {
  tool: Tool;
  pattern?: Pattern;
  /** For a foreign rule, the tool of whose calls it matches some. */
  picksFrom?: Tool;
}

export interface Model {
  /** Without the provider. A reader leaves the field out where the model is inherited. */
  name: string;
  /** In lower case, where it is known. */
  provider?: string;
  /** A short name that only the source runtime resolves. */
  isAlias?: boolean;
}

/** What happens to a call that no rule decides. Under `plan` nothing is changed. */
export type Mode = 'ask' | 'accept-edits' | 'plan' | 'deny-unlisted' | 'allow-all';

interface Named {
  /** How reports and widenings name it. */
  name: string;
  origin: Origin;
  /** Limits that the model cannot express, each as a clause such as "it runs in a sandbox". They withhold the item. */
  otherLimits?: Field<string>[];
}

export interface Instructions extends Named {
  type: 'instructions';
  /** `persona` and `identity` say who the agent is, `user` whom it works for, and `memory` what it has noted. */
  purpose: 'project' | 'persona' | 'identity' | 'user' | 'memory';
  /** The subfolder that they apply to, relative to the setup's root; empty for all of it. */
  folder: string;
  body: Text;
}

/** With neither `globs` nor `onRequest` it always loads. */
export interface ScopedRule extends Named {
  type: 'rule';
  body: Text;
  description?: Field<string>;
  /** Anchored at the setup's root, with braces expanded; any depth is spelt out with `**`. A leading `!` subtracts. */
  globs?: Field<string[]>;
  /** Loads only when the model or the user asks for it. */
  onRequest?: Field<true>;
}

/** A file that is copied as it is. */
export interface Resource {
  /** Relative to its owner's folder. */
  path: string;
  /** Absolute. */
  source: string;
}

export interface Requirements {
  programs: string[];
  /** One of these is enough. */
  anyPrograms: string[];
  variables: string[];
  /** Names as in Node's `process.platform`. */
  systems: string[];
}

export interface InstallStep {
  /** A package manager, or `download`. */
  kind: string;
  /** A package, formula, module or URL. */
  target: string;
  label?: string;
  programs?: string[];
}

interface Prompt extends Named {
  /** Empty if the source has none. */
  description: string;
  body: Text;
  license?: Field<string>;
  compatibility?: Field<string>;
  metadata?: Field<Record<string, string>>;
  argumentHint?: Field<string>;
  /** A limit: only the user may start it. */
  manualOnly?: Field<true>;
  /** Only the model may start it. */
  modelOnly?: Field<true>;
  /** Calls that need no approval while it runs. This restricts nothing. */
  approvedTools?: Field<ToolUse[]>;
  /** A limit. */
  deniedTools?: Field<ToolUse[]>;
  model?: Field<Model>;
  effort?: Field<string>;
  /** Runs in a subagent of this name, or in the default one if it is empty. A limit if it is named. */
  runsIn?: Field<string>;
  /** As for rules. */
  globs?: Field<string[]>;
  /** A limit if one of them can block a call. */
  hooks?: Field<Hook[]>;
  requires?: Field<Requirements>;
  install?: Field<InstallStep[]>;
  emoji?: Field<string>;
  homepage?: Field<string>;
}

export interface Skill extends Prompt {
  type: 'skill';
  /** All but the skill's main file; `source.resources` lists them. */
  files: Resource[];
}

/** A `/` in its name separates groups. */
export interface Command extends Prompt {
  type: 'command';
}

export interface Subagent extends Named {
  type: 'subagent';
  description: string;
  body: Text;
  displayName?: Field<string>;
  /** A limit: it has these and no others. Absent: all. */
  tools?: Field<Tool[]>;
  /** A limit. */
  deniedTools?: Field<Tool[]>;
  /** A limit: it changes no file, by a tool or through the shell. */
  readOnly?: Field<true>;
  /** A limit if it is `plan` or `deny-unlisted`. */
  mode?: Field<Mode>;
  /** Rules of its own; a limit unless they all allow. */
  permissions?: Field<Permission[]>;
  /** A limit if one of them can block a call. */
  hooks?: Field<Hook[]>;
  model?: Field<Model>;
  effort?: Field<string>;
  temperature?: Field<number>;
  maxTurns?: Field<number>;
  timeoutSeconds?: Field<number>;
  /** Names of the skills that are bound to it. */
  skills?: Field<string[]>;
  mcpServers?: Field<McpServer[]>;
  background?: Field<boolean>;
  color?: Field<string>;
}

export interface Channel {
  name: string;
  displayName: string;
  description: string;
  visibility?: string;
  members: { agent: string; role: string }[];
  messages: { author: string; body: string }[];
}

export interface Team extends Named {
  type: 'team';
  description: string;
  /** Names of subagents. */
  members: string[];
  displayName?: Field<string>;
  channels?: Field<Channel[]>;
}

export type Decision = 'allow' | 'ask' | 'deny';

/** Deny beats ask and ask beats allow, whatever the order. `name` is the rule as the source spells it. */
export interface Permission extends Named, ToolUse {
  type: 'permission';
  decision: Decision;
}

export interface DefaultMode extends Named {
  type: 'mode';
  mode: Mode;
}

export type HookEvent =
  | 'before-tool'
  | 'after-tool'
  | 'after-tool-failure'
  | 'permission-request'
  | 'prompt-submit'
  | 'session-start'
  | 'session-end'
  | 'stop'
  | 'subagent-start'
  | 'subagent-stop'
  | 'before-compact'
  | 'after-compact'
  | 'notification';

/** One shell command on one event. A reader reports other handlers and events itself. */
export interface Hook extends Named {
  type: 'hook';
  event: HookEvent;
  /** Its only tokens are variables. */
  command: Text;
  /** The tools that it fires for; absent: all. A limit, like `matcher` and `condition`. */
  tools?: Field<Tool[]>;
  /** A regular expression over something else, such as how a session started. */
  matcher?: Field<string>;
  /** It fires only for these calls. */
  condition?: Field<ToolUse>;
  timeoutSeconds?: Field<number>;
  statusMessage?: Field<string>;
  background?: Field<true>;
  /** A failure of the command blocks the call. */
  failsClosed?: Field<true>;
  /** Project files that the command runs. They are copied with the hook when the output goes elsewhere. */
  scripts?: Resource[];
}

export type Transport =
  { type: 'stdio'; command: Template; args: Template[] } | { type: 'http' | 'sse' | 'ws'; url: Template };

/** `source.add` turns literal secrets in it into variables. */
export interface McpServer extends Named {
  type: 'mcp-server';
  transport: Transport;
  env?: Field<Record<string, Template>>;
  headers?: Field<Record<string, Template>>;
  cwd?: Field<string>;
  timeoutSeconds?: Field<number>;
  /** A limit, like `onlyTools` and `deniedTools`. */
  disabled?: Field<true>;
  onlyTools?: Field<string[]>;
  deniedTools?: Field<string[]>;
}

export type Schedule =
  | { type: 'cron'; expression: string }
  | { type: 'every'; seconds: number }
  /** An ISO time. */
  | { type: 'once'; at: string };

/** A prompt that runs on a schedule; a heartbeat is one too. */
export interface Job extends Named {
  type: 'job';
  schedule: Schedule;
  prompt: string;
  description?: Field<string>;
  timeZone?: Field<string>;
  /** A limit, like `disabled`. */
  tools?: Field<Tool[]>;
  disabled?: Field<true>;
  model?: Field<Model>;
  timeoutSeconds?: Field<number>;
}

/** A file that the agent reads on demand, by its path from the setup's root. That path is its `name`. */
export interface Knowledge extends Named {
  type: 'knowledge';
}

export interface Setup {
  /** The name of its folder. */
  name: string;
  instructions: Instructions[];
  rules: ScopedRule[];
  skills: Skill[];
  commands: Command[];
  subagents: Subagent[];
  teams: Team[];
  permissions: Permission[];
  /** At most one. */
  modes: DefaultMode[];
  hooks: Hook[];
  mcpServers: McpServer[];
  jobs: Job[];
  knowledge: Knowledge[];
}

export type Item = Setup[Exclude<keyof Setup, 'name'>][number];
