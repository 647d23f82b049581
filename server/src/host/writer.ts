// The one place that changes the disk. Everything is checked and staged first, so that what follows is only renames.
import { isUtf8 } from 'node:buffer';
import * as fs from 'node:fs';
import { type Change, editsByPath, type FileOperation } from '../core/change';
import { messageOf, Refusal } from '../core/errors';
import { ancestors, child, dirname, isInside, resolve } from '../core/paths';
import { applyEdits } from '../core/text';
import { diskHost } from './disk';

export interface WriteOptions {
  /** Nothing outside these folders is touched, links resolved. */
  destinations: readonly string[];
  /** The text that the change was computed from, for each file that it edits. */
  originalOf(path: string): string | undefined;
}

const disk = diskHost();

function realPath(path: string): string {
  const existing = ancestors(path).find((ancestor) => disk.stat(ancestor)) ?? path;
  const real = disk.realPath(existing);
  if (real === undefined) throw new Refusal(`${existing} is a link that leads nowhere.`);
  return resolve(real, `.${path.slice(existing.length)}`);
}

function readWritable(path: string): Buffer {
  const stat = disk.stat(path);
  if (stat?.type !== 'file') throw new Refusal(`${path} is not a regular file.`);
  if ((stat.mode & 0o222) === 0) throw new Refusal(`${path} is read-only.`);
  return fs.readFileSync(path);
}

function contained(path: string, folders: readonly string[]): string {
  if (folders.some((folder) => isInside(folder, path))) return path;
  throw new Refusal(`${path} lies outside ${[...new Set(folders)].join(' and ')}.`);
}

function checkIsText(path: string, bytes: Buffer): void {
  if (!isUtf8(bytes)) throw new Refusal(`${path} is not UTF-8, so editing it would damage it.`);
}

class Transaction {
  private readonly steps: (() => void)[] = [];
  private readonly undo: (() => void)[] = [];
  private readonly leftovers: string[] = [];
  private readonly destinations: string[];

  constructor(private readonly options: WriteOptions) {
    this.destinations = options.destinations.map(realPath);
  }

  stageEdits(change: Change): void {
    const resolved = change.edits.map((edit) => ({
      ...edit,
      path: this.contained(realPath(edit.path)),
      named: edit.path,
    }));
    for (const [path, edits] of editsByPath({ edits: resolved, operations: [] })) {
      const original = this.options.originalOf(resolved.find((edit) => edit.path === path)?.named ?? path) ?? '';
      const bytes = readWritable(path);
      if (bytes.toString() !== original) throw new Refusal(`${path} has changed since it was read.`);
      checkIsText(path, bytes);
      this.stageContent(path, Buffer.from(applyEdits(original, edits)), disk.stat(path)?.mode, bytes);
    }
  }

  stage(operation: FileOperation): void {
    if (operation.type === 'write') {
      const path = this.contained(realPath(operation.path));
      const content = Buffer.from(operation.content);
      const existing = disk.stat(path);
      const isSame = existing?.type === 'file' && content.equals(fs.readFileSync(path));
      if (isSame && (operation.mode ?? existing.mode) === existing.mode) return;
      if (existing && !isSame && !operation.replace) throw new Refusal(`${path} exists with other content.`);
      this.stageContent(path, content, operation.mode ?? existing?.mode, existing && readWritable(path));
      return;
    }
    const path = this.entryItself(operation.path);
    if (operation.type === 'link') this.stageLink(path, operation.target);
    else if (operation.type === 'move') this.stageMove(path, this.entryItself(operation.to));
    else this.stageMove(path, this.scratch(path));
  }

  commit(): void {
    for (const step of this.steps) step();
    this.cleanUp();
  }

  rollBack(): void {
    for (const step of this.undo.splice(0).reverse()) step();
    this.cleanUp();
  }

  private cleanUp(): void {
    for (const path of this.leftovers) fs.rmSync(path, { force: true, recursive: true });
  }

  private contained(path: string): string {
    return contained(path, this.destinations);
  }

  /** For operations on a link rather than on what it points to. */
  private entryItself(path: string): string {
    return this.contained(realPath(dirname(path)) + path.slice(dirname(path).length));
  }

  /** Beside the file, since a rename is atomic only on one disk. */
  private scratch(near: string): string {
    const path = child(dirname(near), `.agentwright-${crypto.randomUUID()}.tmp`);
    this.leftovers.push(path);
    return path;
  }

  private makeFolder(folder: string): void {
    for (const missing of ancestors(folder)
      .filter((each) => !disk.stat(each))
      .reverse()) {
      fs.mkdirSync(missing);
      this.undo.push(() => fs.rmdirSync(missing));
    }
  }

  private writeScratch(near: string, content: Buffer, mode: number | undefined): string {
    const path = this.scratch(near);
    this.undo.push(() => fs.rmSync(path, { force: true }));
    fs.writeFileSync(path, content, { flag: 'wx', mode });
    if (mode !== undefined) fs.chmodSync(path, mode);
    return path;
  }

  private stageContent(path: string, content: Buffer, mode: number | undefined, previous: Buffer | undefined): void {
    this.makeFolder(dirname(path));
    const staged = this.writeScratch(path, content, mode);
    const previousMode = disk.stat(path)?.mode;
    this.steps.push(() => {
      const now = disk.stat(path) && fs.readFileSync(path);
      if (now ? !previous?.equals(now) : previous) throw new Refusal(`${path} has changed since it was read.`);
      fs.renameSync(staged, path);
      this.undo.push(() =>
        previous ? fs.renameSync(this.writeScratch(path, previous, previousMode), path) : fs.rmSync(path),
      );
    });
  }

  private stageLink(path: string, target: string): void {
    if (disk.readLink(path) === target) return;
    if (disk.stat(path)) throw new Refusal(`${path} exists, so no link can be made there.`);
    this.contained(resolve(dirname(path), target));
    this.steps.push(() => {
      this.makeFolder(dirname(path));
      fs.symlinkSync(target, path);
      this.undo.push(() => fs.unlinkSync(path));
    });
  }

  private stageMove(path: string, to: string): void {
    this.steps.push(() => {
      // On a disk that ignores case, a change of case finds the file itself in the way.
      if (disk.stat(to) && fs.lstatSync(to).ino !== fs.lstatSync(path).ino) throw new Refusal(`${to} exists already.`);
      this.makeFolder(dirname(to));
      fs.renameSync(path, to);
      this.undo.push(() => fs.renameSync(to, path));
    });
  }
}

/** For a change that an editor applies: refuses what would leave the destinations or damage a file. */
export function checkChange(change: Change, destinations: readonly string[]): void {
  const folders = destinations.map(realPath);
  for (const { path } of [...change.edits, ...change.operations]) contained(realPath(path), folders);
  for (const operation of change.operations) if (operation.type === 'move') contained(realPath(operation.to), folders);
  for (const path of editsByPath(change).keys()) if (disk.stat(path)) checkIsText(path, readWritable(path));
}

/** Applies a change whole, or throws a `Refusal` and leaves the disk as it was. */
export function applyChange(change: Change, options: WriteOptions): void {
  const transaction = new Transaction(options);
  try {
    transaction.stageEdits(change);
    for (const operation of change.operations) transaction.stage(operation);
    transaction.commit();
  } catch (error) {
    transaction.rollBack();
    throw new Refusal(`Nothing was written: ${messageOf(error)}`);
  }
}
