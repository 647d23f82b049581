import { messageOf } from '../errors';
import type { Entry, Host, ListedEntry } from '../host';
import { MAX_FILE_BYTES, MAX_PATH_LENGTH } from '../limits';
import { ancestors, child, dirname, relative } from '../paths';
import { Document, TOO_LARGE } from '../syntax/document';
import { LinkWatch } from './link-watch';
import type { Memo } from './memo';

const DISK_KEY = /^(?:text|entry|list|real):(.*)$/s;

/** The disk as the author sees it, unsaved edits included. Every answer is tracked, a missing file too. */
export class Files {
  /** Editors' texts by the name under which each was opened, the latest edit last. */
  private readonly buffers = new Map<string, Document>();
  /** The same, by the file behind that name. */
  private readonly open = new Map<string, Document>();
  /** Closed files, the oldest first. */
  private readonly recent = new Map<string, Document>();
  private recentSize = 0;
  /** Links met so far and where they lead, so that an edit under one name reaches the other. */
  private readonly links = new Map<string, string>();
  private readonly watch: LinkWatch;
  /** The folders that were searched. A watcher does not say what a file has taken the place of. */
  readonly searchedFolders = new Set<string>();

  constructor(
    private readonly host: Host,
    private readonly memo: Memo,
    /** How many characters of closed files stay parsed. */
    private readonly capacity: number,
  ) {
    this.watch = new LinkWatch(host);
  }

  /**
   * Undefined when nothing is there or it is a folder. A file that cannot be read has a `refusal`.
   * A search through all files does not `keep` them, so that their texts are collected young.
   */
  document(path: string, keep = true): Document | undefined {
    const real = this.unlinked(path);
    this.memo.track(`text:${real}`);
    if (real !== path) this.memo.track(`text:${path}`);
    const known = this.open.get(real) ?? this.recent.get(real);
    if (known) return known;
    this.watchFolder(dirname(real));
    const document = this.saved(real);
    if (document && keep) this.remember(real, document);
    return document;
  }

  entry(path: string): Entry | undefined {
    if (path.length > MAX_PATH_LENGTH) return undefined;
    return this.memo.get(`entry:${path}`, () => {
      this.watchFolder(dirname(path));
      return this.readEntry(path);
    });
  }

  exists(path: string): boolean {
    const type = this.entry(path)?.type;
    return type !== undefined && type !== 'broken-link';
  }

  isFile(path: string): boolean {
    return this.entry(path)?.type === 'file';
  }

  isFolder(path: string): boolean {
    return this.entry(path)?.type === 'folder';
  }

  isExecutable(path: string): boolean {
    // A change of mode is reported as a change of the file.
    this.memo.track(`text:${this.unlinked(path)}`);
    return ((this.host.stat(path)?.mode ?? 0) & 0o111) !== 0;
  }

  /** Sorted by name; empty when the folder is missing. */
  list(folder: string): readonly ListedEntry[] {
    return this.memo.get(`list:${folder}`, () => {
      const entries = this.host.list(folder) ?? [];
      this.watchFolder(folder);
      for (const { name, isLink } of entries) if (isLink) this.watchLink(child(folder, name));
      return entries;
    });
  }

  /** The same entries as paths. */
  pathsIn(folder: string): string[] {
    return this.list(folder).map(({ name }) => child(folder, name));
  }

  /** All files below a folder, depth first, following links but not loops. */
  listDeep(folder: string, above: readonly string[] = []): string[] {
    const real = this.realPath(folder);
    if (above.includes(real)) return [];
    return this.list(folder).flatMap(({ name, type }) => {
      if (type === 'folder') return this.listDeep(child(folder, name), [...above, real]);
      return type === 'file' ? [child(folder, name)] : [];
    });
  }

  /** With all links resolved; of a missing path, those in the part that exists. */
  realPath(path: string): string {
    if (path.length > MAX_PATH_LENGTH) return path;
    return this.memo.get(`real:${path}`, () => {
      const real = this.host.realPath(path);
      if (real === undefined) {
        // A link that leads nowhere is watched until its target is created.
        this.entry(path);
        const existing = ancestors(dirname(path)).find((folder) => this.exists(folder) && folder !== path);
        return existing === undefined ? path : child(this.realPath(existing), relative(existing, path));
      }
      if (real !== path && this.entry(path)?.isLink) this.links.set(path, real);
      return real;
    });
  }

  /** The path behind the links met so far. It asks the disk nothing. */
  unlinked(path: string): string {
    if (this.links.size === 0 || path.length > MAX_PATH_LENGTH) return path;
    const link = ancestors(path).find((ancestor) => this.links.has(ancestor));
    return link === undefined ? path : this.links.get(link) + path.slice(link.length);
  }

  isOpen(path: string): boolean {
    return this.open.has(this.unlinked(path));
  }

  /** Unlike `isOpen`, false for the file's other names. */
  isOpenAs(path: string): boolean {
    return this.buffers.has(path);
  }

  /** Lays an editor's text over the disk, or takes it away again. */
  setOpenText(path: string, text: string | undefined): void {
    this.buffers.delete(path);
    if (text === undefined) return void this.placeBuffers();
    const document = Document.admit(text);
    this.buffers.set(path, document);
    this.lay(this.unlinked(path), document);
  }

  /** Lays each buffer over the file that its name leads to now, which may be another since it was opened. */
  placeBuffers(): void {
    for (const path of this.buffers.keys()) if (this.host.stat(path)?.isLink) this.realPath(path);
    const wanted = new Map([...this.buffers].map(([path, document]) => [this.unlinked(path), document]));
    for (const real of new Set([...this.open.keys(), ...wanted.keys()]))
      if (this.open.get(real) !== wanted.get(real)) this.lay(real, wanted.get(real));
  }

  private lay(real: string, document: Document | undefined): void {
    const wasOpen = this.open.has(real);
    if (document) this.open.set(real, document);
    else this.open.delete(real);
    this.forget(real);
    if (wasOpen === this.open.has(real)) return;
    for (const path of [real, ...this.watch.aliasesOf(real)])
      this.memo.refresh(`entry:${path}`, () => this.readEntry(path));
  }

  /** Takes in changes on disk. Returns the changed paths under every name that leads to them. */
  refresh(changed: readonly string[]): string[] {
    const relinked = this.watch.takeMoved();
    const paths = [...changed, ...relinked].flatMap((path) => [path, ...this.watch.aliasesOf(path)]);
    // A watcher reports a moved or deleted folder without its files.
    const mayHoldFiles = (path: string): boolean =>
      this.searchedFolders.delete(path) || this.watch.has(path) || this.host.stat(path)?.type !== 'file';
    const replaced = new Set(paths.filter(mayHoldFiles).concat(relinked));
    const isReplaced = (path: string): boolean => ancestors(path).some((ancestor) => replaced.has(ancestor));
    if (replaced.size > 0) {
      for (const path of [...this.links.keys()].filter(isReplaced)) this.links.delete(path);
      for (const path of [...this.recent.keys()].filter(isReplaced)) this.forget(path);
      this.memo.expireWhere((key) => isReplaced(DISK_KEY.exec(key)?.[1] ?? ''));
    }
    for (const path of paths) {
      if (!this.open.has(path)) this.forget(path);
      this.memo.refresh(`real:${path}`, () => this.host.realPath(path));
    }
    for (const path of new Set(paths.flatMap(ancestors))) {
      this.memo.refresh(`entry:${path}`, () => this.readEntry(path));
      this.memo.refresh(`list:${path}`, () => this.host.list(path) ?? []);
    }
    return paths;
  }

  /** Asks the disk again what exists at the paths for which no change will be reported. */
  lookAgain(isUnwatched: (path: string) => boolean): void {
    for (const path of this.memo.argumentsOf('entry').filter(isUnwatched))
      if (this.memo.refresh(`entry:${path}`, () => this.readEntry(path))) this.forget(path);
    for (const path of this.memo.argumentsOf('list').filter(isUnwatched))
      this.memo.refresh(`list:${path}`, () => this.host.list(path) ?? []);
  }

  private watchFolder(folder: string): void {
    if (this.memo.followsChanges) this.watch.pass(folder, this.searchedFolders);
  }

  private watchLink(path: string): void {
    if (this.memo.followsChanges) this.watch.add(path);
  }

  private readEntry(path: string): Entry | undefined {
    const stat = this.host.stat(path);
    if (stat?.isLink) this.watchLink(path);
    if (stat) return { type: stat.type, isLink: stat.isLink };
    return this.open.has(path) ? { type: 'file', isLink: false } : undefined;
  }

  /** As it is on disk now, whatever an editor holds. It is neither tracked nor kept. */
  saved(path: string): Document | undefined {
    const stat = this.host.stat(path);
    if (stat?.isLink) this.watchLink(path);
    if (!stat || stat.type === 'folder') return undefined;
    if (stat.type === 'broken-link') return new Document('', 'it is a link that leads nowhere');
    if (stat.type === 'other') return new Document('', 'it is not a regular file');
    if (stat.size > MAX_FILE_BYTES) return new Document('', TOO_LARGE);
    try {
      return Document.admit(this.host.readText(path));
    } catch (error) {
      return new Document('', messageOf(error));
    }
  }

  private remember(path: string, document: Document): void {
    this.recent.set(path, document);
    this.recentSize += document.text.length;
    if (this.recentSize <= this.capacity) return;
    for (const [oldest, { text }] of this.recent) {
      if (this.recentSize <= this.capacity / 2 || oldest === path) break;
      this.recent.delete(oldest);
      this.recentSize -= text.length;
    }
  }

  private forget(path: string): void {
    this.recentSize -= this.recent.get(path)?.text.length ?? 0;
    this.recent.delete(path);
    this.memo.expire(`text:${path}`);
  }
}
