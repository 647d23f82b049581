import type { Format } from '../formats/format';
import type { Host } from '../host';
import { child, display, isInside, relative, resolve } from '../paths';
import { AgentFile, type Reading } from './agent-file';
import { Catalogue } from './catalogue';
import { CONFIG_FILE, Config } from './config';
import { Files } from './files';
import { Inventory } from './inventory';
import { Memo } from './memo';
import { Search } from './search';
import type { Definition, NameReference, Resolution, SymbolKind } from './symbols';
import { Tally } from './tally';

export interface ProjectOptions {
  /** What to search; by default the root. */
  searched?: readonly string[];
  /** Paths that were asked for by name, and so are searched even if they lie outside or git ignores them. */
  alsoSearched?: readonly string[];
  /** Called with each file whose findings may have changed. Without it the project does not follow changes. */
  onStale?: (path: string) => void;
  /** Lets go of closed files' text, and reads it again when it is needed. */
  savesMemory?: boolean;
}

/** Characters of closed files that stay parsed: a single run reads each file once, a server stays small. */
const KEPT_TEXT = { once: 128 << 20, live: 1 << 18 };

/** A folder's agent files, with the user's and the managed ones around them. */
export class Project {
  readonly memo: Memo;
  readonly files: Files;
  readonly catalogue: Catalogue;
  readonly tally = new Tally();
  readonly unreadableFolders = new Set<string>();
  private readonly inventory: Inventory;
  private readonly search: Search;
  private complete = false;

  constructor(
    readonly root: string,
    readonly host: Host,
    readonly formats: readonly Format[],
    private readonly options: ProjectOptions = {},
  ) {
    this.memo = new Memo(options.onStale && ((key) => this.onExpire(key)));
    this.files = new Files(host, this.memo, options.savesMemory ? KEPT_TEXT.live : KEPT_TEXT.once);
    this.catalogue = new Catalogue(formats);
    this.inventory = new Inventory(this, (path) => {
      options.onStale?.(path);
      if (options.savesMemory) this.prepare(path);
    });
    this.search = new Search(this, this.inventory, [...(options.searched ?? [root]), ...(options.alsoSearched ?? [])]);
  }

  get config(): Config {
    return this.memo.get('config:', () => new Config(this.files.document(child(this.root, CONFIG_FILE))));
  }

  /** False while the first search is under way: a name that is not known yet may still turn up. */
  get isComplete(): boolean {
    this.memo.track('complete:');
    return this.complete;
  }

  /** Finds and indexes every file, yielding often so that a server can answer in between. `onFound` comes between the two. */
  *scan(onFound?: (candidates: string[]) => void): Generator<void> {
    yield* this.search.all();
    onFound?.(this.inventory.candidatesBelow(this.root));
    yield* this.settle();
    this.complete = true;
    this.memo.expire('complete:');
  }

  /** The whole scan at once. */
  load(): this {
    for (const _ of this.scan());
    return this;
  }

  /** The runtimes that read this project: the configured targets, else those with files of their own, else the first. */
  get runtimes(): readonly string[] {
    return this.inventory.use.runtimes();
  }

  uses(runtime: string): boolean {
    return this.runtimes.includes(runtime);
  }

  /** Unlike `uses`, false for a runtime that is merely assumed. */
  provesUseOf(runtime: string): boolean {
    return this.inventory.use.isProven(runtime);
  }

  format(id: string): Format | undefined {
    return this.formats.find((format) => format.id === id);
  }

  /** Every agent file, the surroundings included. A rule that calls this runs again whenever a file comes or goes. */
  paths(): string[] {
    return this.inventory.paths().sort();
  }

  /** The files that a search from `folder` finds, whoever reads them. One that was searched is not searched again. */
  candidatesBelow(folder: string): string[] {
    return this.complete && this.search.isOnlyOf(folder)
      ? this.inventory.candidatesBelow(folder)
      : this.search.filesBelow(folder);
  }

  /** The active readers of a known file. */
  readings(path: string): readonly Reading[] {
    return this.inventory.readingsOf(path);
  }

  /** What file kinds threw while the file was indexed. */
  failuresOf(path: string): readonly string[] {
    return this.inventory.failuresOf(path);
  }

  /** All formats that would claim a path, whether or not the file exists or the project uses them. */
  locate(path: string): Reading[] {
    return this.inventory.locate(path);
  }

  /** The file once for each of its readers. */
  agentFiles(path: string): AgentFile[] {
    const readings = this.readings(path);
    const document = readings.length > 0 ? this.files.document(path) : undefined;
    return document ? readings.map((reading) => new AgentFile(this, path, document, reading)) : [];
  }

  /** The file as the given kind reads it, if that kind claims it; the project need not use the runtime. */
  agentFile(path: string, kind: string): AgentFile | undefined {
    const isWanted = (reading: Reading): boolean => reading.kind.id === kind;
    const reading = this.readings(path).find(isWanted) ?? this.locate(path).find(isWanted);
    const document = reading && this.files.document(path);
    return reading && document && new AgentFile(this, path, document, reading);
  }

  /** Ranges in these records are for requests: a finding that kept one would not follow edits to that file. */
  definitionsNamed(name: string): readonly Definition[] {
    return this.inventory.names.named(name);
  }

  definitionsOfKind(symbol: SymbolKind): readonly Definition[] {
    return this.inventory.names.ofKind(symbol);
  }

  definitionsIn(path: string): readonly Definition[] {
    return this.inventory.names.inFile(path);
  }

  allDefinitions(): Definition[] {
    return this.inventory.names.all();
  }

  isVisible(definition: Definition, from: string): boolean {
    const isLocal = definition.scope === 'project' || definition.scope === 'local';
    const within = definition.within ?? (isLocal ? definition.root : undefined);
    return within === undefined || isInside(within, from);
  }

  resolve(file: AgentFile, reference: Omit<NameReference, 'type' | 'range'>): Resolution {
    const runtime = reference.runtime ?? file.format.id;
    const isInReach = (each: Definition): boolean =>
      reference.definedIn === undefined ? this.isVisible(each, file.path) : each.path === reference.definedIn;
    const definitions = this.definitionsNamed(reference.name).filter(
      (each) => each.runtime === runtime && reference.symbols.includes(each.symbol) && isInReach(each),
    );
    if (definitions.length === 0) {
      return { state: reference.mayBeExternal || !this.isComplete ? 'unknowable' : 'missing', definitions: [] };
    }
    const sources = new Set(definitions.map(({ path }) => this.files.unlinked(path)));
    return { state: sources.size > 1 ? 'ambiguous' : 'found', definitions };
  }

  /** Whether the file belongs to what was searched, rather than to its surroundings, and is not ignored. */
  isReported(path: string): boolean {
    return this.search.includes(path) && !this.config.ignores(this.relative(path));
  }

  /** Whether a preview may show the file: it lies in the project or in a runtime's own user folder, links resolved. */
  mayShow(path: string): boolean {
    const real = this.files.realPath(path);
    return [this.root, ...this.tops()].some((top) => isInside(this.files.realPath(top), real));
  }

  /** For a plain value that outlives its file's text: any slice of that text in it would keep the whole alive. */
  detach<Value>(value: Value): Value {
    return this.options.savesMemory ? structuredClone(value) : value;
  }

  relative(path: string): string {
    return relative(this.root, path);
  }

  display(path: string): string {
    return display(path, this.root, this.host.home);
  }

  /** Resolves a path as a user writes it, `~/` included. */
  absolute(written: string, base: string = this.root): string {
    return /^~(\/|$)/.test(written) ? resolve(this.host.home, `.${written.slice(1)}`) : resolve(base, written);
  }

  /** Follows an editor's buffer; undefined closes it. */
  setOpenText(path: string, text: string | undefined): void {
    const isNew = !this.files.isOpenAs(path);
    if (isNew && this.host.stat(path)?.isLink) this.files.realPath(path);
    this.files.setOpenText(path, text);
    if (text === undefined) this.refresh([path]);
    else if (isNew) this.inventory.add(path);
  }

  /** Follows files and folders that were created, changed or deleted on disk. */
  refresh(changed: readonly string[]): void {
    this.search.refresh(changed);
  }

  /** Brings the index up to date after changes. */
  *settle(): Generator<void> {
    do {
      yield* this.inventory.settle();
      this.memo.verify();
    } while (!this.inventory.isSettled);
  }

  /** Indexes one file ahead of the others, so that typing never waits for a scan. */
  settleFile(path: string): void {
    this.inventory.settleFile(path);
  }

  expireFindings(path: string): void {
    this.memo.expire(`findings:${path}`);
  }

  /** See `Format.prepare`. */
  prepare(path: string): void {
    for (const { format } of this.readings(path)) format.prepare?.(this, path);
  }

  /** The folders and files that the project follows. */
  tops(): string[] {
    return this.search.tops();
  }

  private onExpire(key: string): void {
    if (key.startsWith('facts:')) this.inventory.markStale(key.slice('facts:'.length));
    else if (key.startsWith('findings:') || key.startsWith('listed:'))
      this.options.onStale?.(key.slice(key.indexOf(':') + 1));
  }
}
