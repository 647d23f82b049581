// Everything is checked and staged first, so that what follows is only renames, each of which can be taken back.
import fs from 'node:fs';
import { type Change, editsByPath, type FileOperation } from '../core/change';
import { Refusal } from '../core/errors';
import { basename, child, dirname, isInside, resolve } from '../core/paths';
import { applyEdits } from '../core/text';
import { checkIsText, contained, disk, readWritable, realPath, succeeds } from './write-checks';

export interface WriteOptions {
  /** Nothing outside these folders is touched, links resolved. */
  destinations: readonly string[];
  /** The text that the change was computed from, for each file that it edits or replaces. */
  originalOf(path: string): string | undefined;
}

type Content = string | Uint8Array;

export const SCRATCH_PREFIX = '.agentwright-';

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

export class Transaction {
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
    const path = child(dirname(near), `${SCRATCH_PREFIX}${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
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
  private writeStaged(path: string, content: Content, mode: number | undefined, owner?: fs.Stats): string {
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
    const existing = this.isMissing(dirname(path)) ? undefined : disk.stat(path);
    if (!existing) return void this.stageCreation(path, operation.content, operation.mode);
    const content = Buffer.from(operation.content);
    const isSame = existing.type === 'file' && content.equals(fs.readFileSync(path));
    if (isSame && (operation.mode ?? existing.mode) === existing.mode) return;
    if (!isSame && !operation.replace) throw new Refusal(`${path} exists with other content.`);
    const previous = readWritable(path);
    const original = isSame ? undefined : this.options.originalOf(operation.path);
    if (original && previous.toString() !== original) throw changedMeanwhile(path);
    this.stageReplacement(path, content, previous, operation.mode);
  }

  private stageCreation(path: string, content: Content, mode: number | undefined): void {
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
