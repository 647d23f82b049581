// Replays what Claude Code reads at start-up, and then on touching a file.
import { ancestors, child, dirname, isInside } from '../../../paths';
import type { LoadedFile } from '../../../project/context';
import type { Project } from '../../../project/project';
import { managedFolder, userFolder } from '../folders';
import { type Gate, ImportWalk, ruleFiles, type Visit } from '../memory/import-walk';
import { AGENTS_FILES, LOCAL_MEMORY, SHARED_MEMORY } from '../memory/kinds';
import { isInScope, scopeOf } from '../memory/path-patterns';
import { sentText } from '../memory/sent-text';
import { realFile } from '../memory/targets';
import { approvesOutsideImports, excludedBy, readsBothKinds } from './options';

export class Session {
  /** In load order, by real path. */
  readonly loaded = new Map<string, LoadedFile>();
  /** Files that were met and left out, with the reason. */
  readonly refused = new Map<string, string>();
  /** Files that wait for a match of their `paths`. */
  readonly waiting = new Set<string>();
  /** The file that switches `AGENTS.md` off. */
  hidesAgentsFiles: string | undefined;
  readonly isExcluded: (path: string) => boolean;
  private readonly readsBoth: boolean;
  private trigger: LoadedFile['trigger'] = 'start';

  constructor(
    private readonly project: Project,
    private readonly folder: string,
  ) {
    this.isExcluded = excludedBy(project, folder);
    this.readsBoth = readsBothKinds(project, folder);
    this.start();
  }

  /** Adds what reading or writing a file brings in. */
  touch(file: string): void {
    const { project, folder } = this;
    if (!isInside(folder, file)) return;
    this.trigger = 'file';
    const walk = new ImportWalk(project);
    const between = ancestors(dirname(file)).filter((each) => each !== folder && isInside(folder, each));
    this.send(this.matchingRules(walk, managedFolder(project.host), file, folder));
    this.send(this.matchingRules(walk, project.host.home, file, folder, this.userGate));
    for (const each of between.reverse()) {
      const memory = this.readAll(walk, each, [...SHARED_MEMORY, LOCAL_MEMORY]);
      // The rules are read twice, once for each sort, so the first pass must not use them up.
      const firstPass = new ImportWalk(project, new Set(walk.seen));
      this.send([...memory, ...this.unscopedRules(firstPass, each), ...this.matchingRules(walk, each, file, each)]);
      for (const seen of firstPass.seen) walk.seen.add(seen);
    }
    for (const each of ancestors(folder).reverse()) this.send(this.matchingRules(walk, each, file, each));
    for (const each of between) {
      if (!this.hiderOfAgentsFilesIn(each)) this.send(this.agentsFiles(new ImportWalk(project), each));
    }
  }

  /** The file that keeps the `AGENTS.md` of a folder below the start folder from loading. */
  hiderOfAgentsFilesIn(folder: string): string | undefined {
    return this.hidesAgentsFiles ?? (this.readsBoth ? undefined : this.memoryOf(folder)[0]?.path);
  }

  /** A folder's own `CLAUDE.md` files with their imports. */
  memoryOf(folder: string): Visit[] {
    return this.readAll(new ImportWalk(this.project), folder, [...SHARED_MEMORY, LOCAL_MEMORY]);
  }

  private start(): void {
    const { project } = this;
    const walk = new ImportWalk(project);
    const managed = managedFolder(project.host);
    this.send([
      ...walk.read(child(managed, 'CLAUDE.md'), this.managedGate),
      ...this.unscopedRules(walk, managed, this.managedGate),
    ]);
    this.send(walk.read(child(userFolder(project.host), 'CLAUDE.md'), this.userGate));
    this.send(this.unscopedRules(walk, project.host.home, this.userGate));
    const folders = ancestors(this.folder).reverse();
    const groups = folders.map((folder) => {
      const shared = this.readAll(walk, folder, SHARED_MEMORY);
      const rules = this.unscopedRules(walk, folder);
      const local = this.readAll(walk, folder, [LOCAL_MEMORY]);
      if (!this.readsBoth) this.hidesAgentsFiles = (shared[0] ?? local[0])?.path ?? this.hidesAgentsFiles;
      return [...shared, ...rules, ...local];
    });
    const agentsWalk = new ImportWalk(project);
    const others = groups.flat();
    for (const [index, folder] of folders.entries()) {
      this.send(groups[index] as Visit[]);
      if (!this.hidesAgentsFiles) this.send(this.agentsFiles(agentsWalk, folder, others));
    }
    this.noteStops(walk);
  }

  private readonly userGate: Gate = ({ path }) =>
    this.isExcluded(path) ? '"claudeMdExcludes" leaves it out' : undefined;

  private readonly managedGate: Gate = (visit) => this.outsideGate(visit);

  private readonly projectGate: Gate = (visit) => this.outsideGate(visit) ?? this.userGate(visit);

  private outsideGate({ path, hops }: Visit): string | undefined {
    const { project, folder } = this;
    const real = realFile(project, path);
    const isLinkedRule = real !== path && path.includes('/.claude/rules/');
    if ((hops.length === 0 && !isLinkedRule) || isInside(realFile(project, folder), real)) return undefined;
    // Approval does not reach the files that load later, except for an `AGENTS.md`.
    if (this.trigger === 'file' && !hops[0]?.from.endsWith('/AGENTS.md')) return 'it lies outside the start folder';
    return approvesOutsideImports(project, folder)
      ? undefined
      : 'it lies outside the start folder and needs your approval';
  }

  private readAll(walk: ImportWalk, folder: string, names: readonly string[]): Visit[] {
    const visits = names.flatMap((name) => walk.read(child(folder, name), this.projectGate));
    this.noteStops(walk);
    return visits;
  }

  /** An `AGENTS.md` that repeats another loaded file word for word is sent only once. */
  private agentsFiles(walk: ImportWalk, folder: string, others: readonly Visit[] = []): Visit[] {
    const names = folder === this.project.host.home ? AGENTS_FILES.slice(0, 1) : AGENTS_FILES;
    return this.readAll(walk, folder, names).filter(({ path }) => {
      const text = this.textOf(path);
      const twin = [...this.loaded.values(), ...others].find((other) => this.textOf(other.path) === text);
      if (twin) this.refused.set(path, `its text is already loaded as ${this.project.display(twin.path)}`);
      return !twin;
    });
  }

  private rules(walk: ImportWalk, root: string, gate: Gate = this.projectGate): Visit[] {
    const visits = ruleFiles(this.project, root).flatMap((path) => walk.read(path, gate));
    this.noteStops(walk);
    return visits;
  }

  /** Each file is judged by its own `paths`, so an import of a scoped rule does not wait with it. */
  private unscopedRules(walk: ImportWalk, root: string, gate?: Gate): Visit[] {
    return this.rules(walk, root, gate).filter(({ path }) => {
      if (this.scopeOf(path)) this.waiting.add(path);
      return !this.scopeOf(path);
    });
  }

  private matchingRules(walk: ImportWalk, root: string, file: string, base: string, gate?: Gate): Visit[] {
    return this.rules(walk, root, gate).filter(({ path }) => {
      const globs = this.scopeOf(path);
      return globs !== undefined && isInScope(globs, base, file);
    });
  }

  private scopeOf(path: string): string[] | undefined {
    return this.project.files.document(path)?.read(scopeOf);
  }

  private textOf(path: string): string {
    return this.project.files.document(path)?.read(sentText) ?? '';
  }

  private noteStops(walk: ImportWalk): void {
    for (const { path, reason, cause } of walk.stops.splice(0)) if (cause !== 'cycle') this.refused.set(path, reason);
  }

  private send(visits: readonly Visit[]): void {
    for (const { path, hops } of visits) {
      const real = realFile(this.project, path);
      if (this.loaded.has(real)) continue;
      const last = hops.at(-1);
      const via = last && { path: last.from, range: last.range };
      this.loaded.set(real, { path, via, text: this.textOf(path), trigger: this.trigger });
    }
  }
}
