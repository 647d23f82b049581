// What the VS Code extension and the server say to each other beyond the standard protocol. Types only.
import type { Range } from 'vscode-languageserver';

export interface StartOptions {
  /** The client has our commands, so lenses and actions may name them. */
  hasCommands?: boolean;
}

export interface RefactoringRequest {
  uri: string;
  range: Range;
  title: string;
}
