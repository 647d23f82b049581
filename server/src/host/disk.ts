import {
  closeSync,
  lstatSync,
  opendirSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { resolve, sep } from 'node:path';
import type { EntryType, Host, ListedEntry, Stat } from '../core/host';
import { child } from '../core/paths';
import { BOM } from '../core/text';

/** A path of this system in the core's spelling. */
export function toCorePath(path: string): string {
  const absolute = resolve(path);
  if (sep === '/') return absolute;
  return absolute
    .replaceAll('\\', '/')
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase())
    .replace(/(?<=:)\/$/, '');
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function typeOf(entry: Pick<Stats, 'isFile' | 'isDirectory'>): EntryType {
  return entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : 'other';
}

function stat(path: string): Stat | undefined {
  const own = attempt(() => lstatSync(path, { throwIfNoEntry: false }));
  if (!own) return undefined;
  const isLink = own.isSymbolicLink();
  const target = isLink ? attempt(() => statSync(path)) : own;
  return {
    type: target ? typeOf(target) : 'broken-link',
    isLink,
    size: target?.size ?? 0,
    mode: (target?.mode ?? 0) & 0o777,
  };
}

function list(folder: string): ListedEntry[] | undefined {
  // With the dot, a folder whose names can be listed but whose files cannot be reached fails too.
  return attempt(() => readdirSync(`${folder}/.`, { withFileTypes: true }))?.map((entry) => {
    const isLink = entry.isSymbolicLink();
    return {
      name: entry.name,
      isLink,
      type: isLink ? (stat(child(folder, entry.name))?.type ?? 'broken-link') : typeOf(entry),
    };
  });
}

function namesInDiskOrder(folder: string): string[] {
  const handle = opendirSync(folder);
  try {
    const names: string[] = [];
    for (let entry = handle.readSync(); entry; entry = handle.readSync()) names.push(entry.name);
    return names;
  } finally {
    handle.closeSync();
  }
}

/** Reads three bytes, however large the file is. */
export function startsWithBom(path: string): boolean {
  const file = stat(path)?.type === 'file' ? attempt(() => openSync(path, 'r')) : undefined;
  if (file === undefined) return false;
  const start = Buffer.alloc(3);
  attempt(() => readSync(file, start));
  closeSync(file);
  return start.toString() === BOM;
}

export function diskHost(home: string = homedir()): Host {
  return {
    home: toCorePath(home),
    platform: process.platform,
    stat,
    list,
    namesInDiskOrder: (folder) => attempt(() => namesInDiskOrder(folder)),
    readText: (path) => readFileSync(path, 'utf8'),
    readBytes: (path) => readFileSync(path),
    realPath: (path) => attempt(() => toCorePath(realpathSync.native(path))),
    readLink: (path) => attempt(() => readlinkSync(path)),
  };
}
