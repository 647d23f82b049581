import { tokenx } from '../libraries';
import type { Range } from '../text';

export interface ContextRequest {
  /** The folder in which the runtime is started. */
  folder: string;
  /** A file that it then works on, which can bring in scoped rules and nested instructions. */
  file?: string;
}

/** A file whose text reaches the model in full. */
export interface LoadedFile {
  path: string;
  /** The file that imports it. */
  via?: { path: string; range: Range };
  /** As it is sent, after whatever the runtime strips. */
  text: string;
  /** `file` when it loads only because of the request's file. */
  trigger: 'start' | 'file';
}

export interface DeferredFile {
  path: string;
  /** When it loads, or why it never does. */
  reason: string;
  /** Set when another file of the same name wins. */
  shadowedBy?: string;
}

/** A list of names and descriptions that the model sees in place of the files. */
export interface Listing {
  title: string;
  entries: { path: string; name: string; text: string }[];
  /** In characters. */
  budget?: number;
}

/** What one runtime loads. */
export interface RuntimeContext {
  /** In load order. */
  loaded: LoadedFile[];
  onDemand: DeferredFile[];
  skipped: DeferredFile[];
  listings: Listing[];
}

/** An estimate: each model has its own tokenizer. */
export function estimateTokens(text: string): number {
  return tokenx().estimateTokenCount(text);
}
