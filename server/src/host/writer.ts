// The one place that changes the disk. Everything is checked and staged first, so that what follows is only renames.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { type Change, editsByPath, type FileOperation } from '../core/change';
import { messageOf, Refusal } from '../core/errors';
import { ancestors, basename, child, dirname, isInside, resolve } from '../core/paths';
import { applyEdits } from '../core/text';
import { diskHost } from './disk';

export interface WriteOptions {
  /** Nothing outside these folders is touched, links resolved. */
  destinations: readonly string[];
  /** The text that the change was computed from, for each file that it edits or replaces. */
  originalOf(path: string): string | undefined;
}

const disk = diskHost();
const SCRATCH_PREFIX = '.agentwright-';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function realPath(path: string): string {
  const existing = ancestors(path).find((ancestor) => disk.stat(ancestor)) ?? path;
  const real = disk.realPath(existing);
  if (real === undefined) throw new Refusal(`${existing} is a link that leads nowhere.`);
  return resolve(real, `./${path.slice(existing.length)}`);
}

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

function readWritable(path: string): Buffer {
  const stat = disk.stat(path);
  if (stat?.type !== 'file') throw new Refusal(`${path} is not a regular file.`);
  // A rename would replace even a file that the user may not write.
  if ((stat.mode & 0o222) === 0 || !succeeds(() => fs.accessSync(path, fs.constants.W_OK)))
    throw new Refusal(`${path} is read-only.`);
  return fs.readFileSync(path);
}

function contained(path: string, folders: readonly string[]): string {
  if (folders.some((folder) => isInside(folder, path))) return path;
  throw new Refusal(`${path} lies outside ${[...new Set(folders)].join(' and ')}.`);
}

function checkIsText(path: string, bytes: Buffer): void {
  if (!isUtf8(bytes)) throw new Refusal(`${path} is not UTF-8, so editing it would damage it.`);
}

function changedMeanwhile(path: string): Refusal {
  return new Refusal(`${path} has changed since it was read.`);
}

/** On a disk that ignores case, a change of case finds the file itself in the way. */
function isSameEntry(path: string, other: string): boolean {
  return path.toLowerCase() === other.toLowerCase() && fs.lstatSync(path).ino === fs.lstatSync(other).ino;
}

function remembered<Value>(known: Map<string, Value>, key: string, compute: () => Value): Value {
  if (!known.has(key)) known.set(key, compute());
  return known.get(key) as Value;
}

class Transaction {
  private readonly steps: (() => void)[] = [];
  private readonly undo: (() => void)[] = [];
  /** Scratch files, and what is deleted. They go only once the change has applied. */
  private leftovers: string[] = [];
  private readonly destinations: string[];
  /** Staging changes nothing that these rest on. */
  private readonly missing = new Map<string, boolean>();
  private readonly realFolders = new Map<string, string>();
  private readonly stagedFolders = new Map<string, string>();

  constructor(private readonly options: WriteOptions) {
    this.destinations = options.destinations.map(realPath);
  }

  stageEdits(change: Change): void {
    const names = new Map<string, string>();
    const resolved = [...editsByPath(change)].flatMap(([name, edits]) => {
      const path = this.contained(realPath(name));
      names.set(path, name);
      return edits.map((edit) => ({ ...edit, path }));
    });
    for (const [path, edits] of editsByPath({ edits: resolved, operations: [] })) {
      const original = this.options.originalOf(names.get(path) as string) ?? '';
      const bytes = readWritable(path);
      checkIsText(path, bytes);
      if (bytes.toString() !== original) throw changedMeanwhile(path);
      this.stageReplacement(path, Buffer.from(applyEdits(original, edits)), bytes);
    }
  }

  stage(operation: FileOperation): void {
    if (operation.type === 'write') return void this.stageWrite(operation);
    const path = this.entryItself(operation.path);
    if (operation.type === 'link') this.stageLink(path, operation.target);
    else if (operation.type === 'move') this.stageMove(path, this.entryItself(operation.to));
    else this.stageMove(path, this.scratch(path));
  }

  commit(): void {
    for (const step of this.steps) step();
    for (const path of this.leftovers) succeeds(() => fs.rmSync(path, { force: true, recursive: true }));
  }

  /** Stops at a step that cannot be undone, since the next ones would delete the copies of what it replaced. */
  rollBack(): void {
    for (const step of this.undo.reverse()) step();
  }

  private contained(path: string): string {
    return contained(path, this.destinations);
  }

  /** For operations on a link rather than on what it points to. */
  private entryItself(path: string): string {
    return this.contained(resolve(realPath(dirname(path)), basename(path)));
  }

  /** Beside the file, since a rename is atomic only on one disk. */
  private scratch(near: string): string {
    const path = child(dirname(near), `${SCRATCH_PREFIX}${crypto.randomUUID()}.tmp`);
    this.leftovers.push(path);
    return path;
  }

  private makeFolder(folder: string): void {
    if (disk.stat(folder)) return;
    if (dirname(folder) !== folder) this.makeFolder(dirname(folder));
    this.createFolder(folder);
  }

  private createFolder(folder: string): void {
    fs.mkdirSync(folder);
    // It stays if another program has put something in it.
    this.undo.push(() => succeeds(() => fs.rmdirSync(folder)));
  }

  private isMissing(folder: string): boolean {
    const parent = dirname(folder);
    return remembered(
      this.missing,
      folder,
      () => parent !== folder && (this.missing.get(parent) || !disk.stat(folder)),
    );
  }

  /** `realPath`, which asks the disk only once for all that lies in a new folder. */
  private resolved(path: string): string {
    const folder = dirname(path);
    if (!this.isMissing(folder)) return realPath(path);
    return resolve(
      remembered(this.realFolders, folder, () => this.resolved(folder)),
      basename(path),
    );
  }

  /**
   * Where a folder's new entries are built. A new folder is built whole and put in place by one rename. Until then it
   * lies inside a scratch folder, one level too deep for a runtime to take it for a skill.
   */
  private stagedFolder(folder: string): string {
    return remembered(this.stagedFolders, folder, () => {
      const parent = dirname(folder);
      const isNew = this.isMissing(folder);
      const staged = isNew ? child(this.stagedFolder(parent), basename(folder)) : this.scratch(child(folder, 'new'));
      this.createFolder(staged);
      // It goes first, since a link or a move may lead into it.
      if (isNew && !this.isMissing(parent)) {
        this.steps.unshift(() => {
          this.putInPlace(staged, folder);
          this.undo.push(() => fs.renameSync(folder, staged));
        });
      }
      return staged;
    });
  }

  private putInPlace(staged: string, path: string): void {
    if (disk.stat(path)) throw changedMeanwhile(path);
    fs.renameSync(staged, path);
  }

  /** With `owner`, the file stands in for another, and so is on the disk before that one goes. */
  private writeStaged(path: string, content: Buffer, mode: number | undefined, owner?: fs.Stats): string {
    const file = fs.openSync(path, 'wx', mode);
    this.undo.push(() => fs.rmSync(path, { force: true }));
    try {
      fs.writeFileSync(file, content);
      // Only root may give a file away.
      if (owner) succeeds(() => fs.fchownSync(file, owner.uid, owner.gid));
      if (mode !== undefined) fs.fchmodSync(file, mode);
      if (owner) fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    return path;
  }

  private stageWrite(operation: Extract<FileOperation, { type: 'write' }>): void {
    const path = this.contained(this.resolved(operation.path));
    const content = Buffer.from(operation.content);
    const existing = this.isMissing(dirname(path)) ? undefined : disk.stat(path);
    if (!existing) return void this.stageCreation(path, content, operation.mode);
    const isSame = existing.type === 'file' && content.equals(fs.readFileSync(path));
    if (isSame && (operation.mode ?? existing.mode) === existing.mode) return;
    if (!isSame && !operation.replace) throw new Refusal(`${path} exists with other content.`);
    const previous = readWritable(path);
    const original = isSame ? undefined : this.options.originalOf(operation.path);
    if (original && previous.toString() !== original) throw changedMeanwhile(path);
    this.stageReplacement(path, content, previous, operation.mode);
  }

  private stageCreation(path: string, content: Buffer, mode: number | undefined): void {
    const folder = dirname(path);
    if (this.isMissing(folder)) {
      this.writeStaged(child(this.stagedFolder(folder), basename(path)), content, mode);
      return;
    }
    const staged = this.writeStaged(this.scratch(path), content, mode);
    this.steps.push(() => {
      this.putInPlace(staged, path);
      this.undo.push(() => fs.rmSync(path, { force: true }));
    });
  }

  /** The old content is staged too, so that going back needs no room on the disk. */
  private stageReplacement(path: string, content: Buffer, previous: Buffer, mode?: number): void {
    const stat = fs.statSync(path);
    // Replacing the file would part it from its other names, and writing into it could leave it half done.
    if (stat.nlink > 1) throw new Refusal(`${path} is a hard link, and its other names would keep the old text.`);
    const staged = this.writeStaged(this.scratch(path), content, mode ?? stat.mode, stat);
    const kept = this.writeStaged(this.scratch(path), previous, stat.mode, stat);
    this.steps.push(() => {
      const now = disk.stat(path);
      if (now?.type !== 'file' || now.isLink || !previous.equals(fs.readFileSync(path))) throw changedMeanwhile(path);
      fs.renameSync(staged, path);
      this.undo.push(() => fs.renameSync(kept, path));
    });
  }

  private stageLink(path: string, target: string): void {
    if (disk.readLink(path) === target) return;
    if (disk.stat(path)) throw new Refusal(`${path} exists, so no link can be made there.`);
    this.contained(realPath(resolve(dirname(path), target)));
    this.steps.push(() => {
      this.makeFolder(dirname(path));
      fs.symlinkSync(target, path);
      this.undo.push(() => fs.unlinkSync(path));
    });
  }

  private stageMove(path: string, to: string): void {
    this.steps.push(() => {
      if (disk.stat(to) && !isSameEntry(path, to)) throw new Refusal(`${to} exists already.`);
      // An earlier step may have put a link in the way.
      this.entryItself(to);
      this.makeFolder(dirname(to));
      fs.renameSync(this.entryItself(path), to);
      this.undo.push(() => fs.renameSync(to, path));
      this.leftovers = this.leftovers.map((each) => (isInside(path, each) ? to + each.slice(path.length) : each));
    });
  }
}

let holdsSignals = false;

/** With a listener, a signal waits until the running code returns; then it takes its usual course. */
function holdSignals(): void {
  if (holdsSignals) return;
  holdsSignals = true;
  const release = (signal?: NodeJS.Signals): void => {
    holdsSignals = false;
    for (const each of SIGNALS) process.off(each, release);
    if (signal) process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, release);
  // Signals are delivered between the two turns.
  setImmediate(() => setImmediate(release));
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
  if (change.edits.length + change.operations.length === 0) return;
  const transaction = new Transaction(options);
  holdSignals();
  try {
    transaction.stageEdits(change);
    for (const operation of change.operations) transaction.stage(operation);
    transaction.commit();
  } catch (error) {
    try {
      transaction.rollBack();
    } catch (second) {
      throw new Refusal(
        `The change failed (${messageOf(error)}) and could not be taken back (${messageOf(second)}). ` +
          `The earlier contents are in the ${SCRATCH_PREFIX}*.tmp files beside those that changed.`,
      );
    }
    throw new Refusal(`Nothing was written: ${messageOf(error)}`);
  }
}
