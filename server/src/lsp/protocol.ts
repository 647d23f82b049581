// What the VS Code extension and the server say to each other beyond the standard protocol. Types only.
import type { CreateFile, DeleteFile, Location, Range, RenameFile, TextDocumentEdit } from 'vscode-languageserver';
import type { OverviewItem } from '../core/features/overview';
import type { Picture } from '../core/features/picture';

export interface StartOptions {
  /** The client has our commands, so lenses and actions may name them. */
  hasCommands?: boolean;
}

/** The file or folder in hand, which picks the project, and the runtime to ask about. Both have defaults. */
export interface Focus {
  uri?: string;
  runtime?: string;
}

export interface RuntimeInfo {
  id: string;
  name: string;
  isUsed: boolean;
  hasContext: boolean;
  isTarget: boolean;
  /** The kinds that `new` can make for it. */
  scaffolds: string[];
}

export interface FolderOverview {
  name: string;
  items: (Omit<OverviewItem, 'path'> & { uri: string })[];
}

/** A row of the Context view. */
export interface ContextNode {
  label: string;
  detail: string;
  icon: 'group' | 'file' | 'import' | 'listing' | 'over-budget' | 'deferred' | 'skipped';
  uri?: string;
  isOpen?: boolean;
  children: ContextNode[];
}

export interface ContextView {
  runtime: string;
  startTokens: number;
  nodes: ContextNode[];
}

export interface PictureView extends Picture {
  runtime: string;
  bars: { label: string; tokens: number; uri?: string }[];
  /** By node. */
  uris: (string | undefined)[];
}

/** The content of a read-only document, parts of which lead to their source. */
export interface LinkedText {
  text: string;
  links: { range: Range; target: Location }[];
}

export interface CallVerdict {
  decision: string;
  parts: { call: string; decision: string; reason: string; rule?: Location }[];
}

export interface RefactoringRequest {
  uri: string;
  range: Range;
  title: string;
}

export interface ConversionRequest {
  uri?: string;
  from?: string;
  to: string;
  accepted: string[];
}

export interface ScaffoldRequest extends Focus {
  kind: string;
  name: string;
  description?: string;
}

/** A change that the server holds until it is applied or the next one is planned. */
export interface Plan {
  id: number;
  /** `uri` is where the file is today, and `to` where it will be. */
  files: { uri: string; to: string; status: 'new' | 'changed' | 'replaced' | 'deleted' }[];
  report: LinkedText;
  /** What would let an agent do more, and so is withheld until accepted. */
  widenings: { id: string; description: string }[];
  /** Where the author writes next. */
  cursor?: Location;
}

/** A step of a standard workspace edit, except that a new file may bring its bytes. */
export type PlanStep = TextDocumentEdit | (CreateFile & { base64?: string }) | RenameFile | DeleteFile;

/** Parameters and result, by method. */
export interface Requests {
  'agentwright/runtimes': [Focus, RuntimeInfo[]];
  'agentwright/overview': [Focus, FolderOverview[]];
  'agentwright/context': [Focus, ContextView | null];
  'agentwright/startTokens': [Focus, Omit<ContextView, 'nodes'> | null];
  'agentwright/contextText': [Focus, LinkedText];
  'agentwright/picture': [Focus, PictureView];
  'agentwright/testCall': [Focus & { call: string }, CallVerdict];
  'agentwright/permissions': [Focus, LinkedText];
  'agentwright/portability': [Focus, LinkedText];
  'agentwright/nameProblem': [ScaffoldRequest, string | null];
  'agentwright/planTidy': [Focus, Plan];
  'agentwright/planRefactoring': [RefactoringRequest, Plan];
  'agentwright/planRename': [{ uri: string; name: string; newName: string }, Plan];
  'agentwright/planConversion': [ConversionRequest, Plan];
  'agentwright/planScaffold': [ScaffoldRequest, Plan];
  'agentwright/plannedText': [{ id: number; uri: string }, string];
  /** Refused if a file has changed since the plan was made. */
  'agentwright/plannedSteps': [{ id: number }, PlanStep[]];
  /** Sets the modes and makes the links, which an editor's edit cannot. */
  'agentwright/finishPlan': [{ id: number }, null];
}

export interface Status {
  processId: number;
  hasAgentFiles: boolean;
}

/** Sent with a `Status` whenever the server has caught up with a change. */
export type ChangedNotification = 'agentwright/changed';
