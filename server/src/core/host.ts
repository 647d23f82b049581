/** `other` is a pipe, socket or device; `broken-link` points nowhere or in a loop. */
export type EntryType = 'file' | 'folder' | 'other' | 'broken-link';

/** A link has the type of its target. */
export interface Entry {
  type: EntryType;
  isLink: boolean;
}

export interface ListedEntry extends Entry {
  name: string;
}

export interface Stat extends Entry {
  size: number;
  mode: number;
}

/** Read-only access to a disk. Nothing here throws except `readText` and `readBytes`. */
export interface Host {
  readonly home: string;
  readonly platform: string;
  stat(path: string): Stat | undefined;
  /** Undefined when the folder is missing or cannot be read. */
  list(folder: string): ListedEntry[] | undefined;
  /** `list` sorts; a runtime that does not takes a folder's files in this order. */
  namesInDiskOrder?(folder: string): string[] | undefined;
  /** UTF-8, with any byte-order mark kept. */
  readText(path: string): string;
  readBytes(path: string): Uint8Array;
  realPath(path: string): string | undefined;
  readLink(path: string): string | undefined;
}
