// What may be written: files inside the destinations, links resolved, that an edit would not damage.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { type Change, editsByPath } from '../core/change';
import { Refusal } from '../core/errors';
import { ancestors, isInside, resolve } from '../core/paths';
import { diskHost } from './disk';

export const disk = diskHost();

export function realPath(path: string): string {
  const existing = ancestors(path).find((ancestor) => disk.stat(ancestor)) ?? path;
  const real = disk.realPath(existing);
  if (real === undefined) throw new Refusal(`${existing} is a link that leads nowhere.`);
  return resolve(real, `./${path.slice(existing.length)}`);
}

export function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

export function readWritable(path: string): Buffer {
  const stat = disk.stat(path);
  if (stat?.type !== 'file') throw new Refusal(`${path} is not a regular file.`);
  // A rename would replace even a file that the user may not write.
  if ((stat.mode & 0o222) === 0 || !succeeds(() => fs.accessSync(path, fs.constants.W_OK)))
    throw new Refusal(`${path} is read-only.`);
  return fs.readFileSync(path);
}

export function contained(path: string, folders: readonly string[]): string {
  if (folders.some((folder) => isInside(folder, path))) return path;
  throw new Refusal(`${path} lies outside ${[...new Set(folders)].join(' and ')}.`);
}

export function checkIsText(path: string, bytes: Buffer): void {
  if (!isUtf8(bytes)) throw new Refusal(`${path} is not UTF-8, so editing it would damage it.`);
}

/** For a change that an editor applies: refuses what would leave the destinations or damage a file. */
export function checkChange(change: Change, destinations: readonly string[]): void {
  const folders = destinations.map(realPath);
  for (const { path } of [...change.edits, ...change.operations]) contained(realPath(path), folders);
  for (const operation of change.operations) if (operation.type === 'move') contained(realPath(operation.to), folders);
  for (const path of editsByPath(change).keys()) if (disk.stat(path)) checkIsText(path, readWritable(path));
}
