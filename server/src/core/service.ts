import type { Format } from './formats/format';
import type { Host } from './host';
import { ancestors, child, dirname, isInside } from './paths';
import { Project } from './project/project';
import type { Finding } from './rules/rule';
import { checkFile, forgetFindings } from './rules/run';

export interface Checked {
  path: string;
  project: Project | undefined;
  findings: Finding[];
}

/** False inside folders that change by the thousand, and that editors leave out. */
export function isWatchable(path: string): boolean {
  return !/\/(?:\.git|node_modules)\//.test(path);
}

/** Every project that an editor has open, kept up to date. It says what is stale; its caller decides when to work. */
export class Service {
  private readonly workspaces = new Map<string, Project>();
  /** For open files outside every workspace folder, by file. */
  private readonly lone = new Map<string, Project>();
  private readonly openTexts = new Map<string, string>();
  private readonly scans = new Map<Project, Generator<void>>();
  private readonly stale = new Set<string>();

  constructor(
    private readonly host: Host,
    private readonly formats: readonly Format[],
  ) {}

  get projects(): Project[] {
    return [...this.workspaces.values(), ...this.lone.values()];
  }

  get folders(): string[] {
    return [...this.workspaces.keys()];
  }

  get isScanning(): boolean {
    return this.scans.size > 0;
  }

  addFolder(root: string): void {
    if (this.workspaces.has(root)) return;
    for (const path of [...this.lone.keys()].filter((each) => isInside(root, each))) this.drop(this.lone, path);
    this.start(this.workspaces, root, root, [root]);
  }

  removeFolder(root: string): void {
    this.drop(this.workspaces, root);
    for (const [path, text] of this.openTexts) if (isInside(root, path)) this.setText(path, text);
  }

  /** The innermost workspace folder that holds the file; else its own project, or one that it surrounds. */
  projectFor(path: string): Project | undefined {
    const root = ancestors(path).find((folder) => this.workspaces.has(folder));
    if (root !== undefined) return this.workspaces.get(root);
    return this.lone.get(path) ?? this.projects.find((project) => this.follows(project, path));
  }

  /** Follows an editor's buffer; undefined closes it. */
  setText(path: string, text: string | undefined): void {
    if (text === undefined) {
      this.openTexts.delete(path);
      this.drop(this.lone, path);
    } else {
      this.openTexts.set(path, text);
      if (!this.projectFor(path)) this.startLone(path, text);
    }
    for (const project of this.projects) project.setOpenText(path, text);
    this.stale.add(path);
  }

  changedOnDisk(paths: readonly string[]): void {
    for (const project of this.projects) project.refresh(paths);
  }

  /** Takes in files that came or went where no watcher looks, such as beside a lone file or above the workspace. */
  lookAgain(): void {
    for (const project of this.projects) {
      const tops = project.tops();
      project.files.lookAgain((path) => !isWatchable(path) || !tops.some((top) => isInside(top, path)));
    }
  }

  /** A file's findings right now, without waiting for other files. It is then no longer stale, so publish them. */
  check(path: string): Checked {
    this.stale.delete(path);
    const project = this.projectFor(path);
    project?.settleFile(path);
    const isShown =
      project && (this.openTexts.has(path) || (this.workspaces.has(project.root) && this.isListed(project, path)));
    const isKnown = project && project.readings(path).length + project.failuresOf(path).length > 0;
    const findings = isShown && isKnown ? checkFile(project, path) : [];
    if (project && !(isShown && isKnown)) forgetFindings(project, path);
    this.stale.delete(path);
    return { path, project, findings };
  }

  /** Finishes the indexing, for a request that must see every file. */
  settle(): void {
    for (const _ of this.index());
  }

  /** One small piece of the outstanding work at a time; each file whose findings were stale is yielded. */
  *work(): Generator<Checked | undefined> {
    yield* this.index();
    const open = [...this.openTexts.keys()].filter((path) => this.stale.has(path));
    for (const path of open) yield this.check(path);
    for (const path of this.stale) {
      const checked = this.check(path);
      checked.project?.prepare(path);
      yield checked;
    }
  }

  private *index(): Generator<undefined> {
    for (const [project, scan] of this.scans) {
      // Not `for … of`, which would end the scan whenever our caller stops early.
      while (!scan.next().done) yield;
      this.scans.delete(project);
    }
    for (const project of this.projects) for (const _ of project.settle()) yield;
  }

  /** A file that is also seen through a link is listed under its real name alone, if that has the same readers. */
  private isListed(project: Project, path: string): boolean {
    return project.memo.get(`listed:${path}`, () => {
      // Which links lead here changes with the file.
      project.memo.track(`text:${path}`);
      const real = project.files.unlinked(path);
      const kinds = (each: string): string =>
        project
          .readings(each)
          .map(({ kind }) => kind.id)
          .join();
      return project.isReported(path) && (real === path || kinds(real) !== kinds(path));
    });
  }

  private follows(project: Project, path: string): boolean {
    return project.readings(path).length > 0 || project.tops().some((top) => isInside(top, path));
  }

  private start(registry: Map<string, Project>, key: string, root: string, searched: string[]): void {
    const project = new Project(root, this.host, this.formats, {
      searched,
      savesMemory: true,
      onStale: (path) => this.stale.add(path),
    });
    registry.set(key, project);
    this.scans.set(project, project.scan());
    for (const [path, text] of this.openTexts) project.setOpenText(path, text);
  }

  /** Searches the runtime's own folders beside the file, but never the whole folder: that could be a home or a disk. */
  private startLone(path: string, text: string): void {
    const probe = new Project(dirname(path), this.host, this.formats, { searched: [] });
    probe.setOpenText(path, text);
    const reading = probe.locate(path)[0];
    if (!reading) return;
    const { root, scope } = reading.place;
    const around = scope === 'plugin' ? [root] : reading.format.folders.map((folder) => child(root, folder));
    this.start(this.lone, path, root, [path, ...(scope === 'user' ? [] : around)]);
  }

  private drop(registry: Map<string, Project>, key: string): void {
    const project = registry.get(key);
    if (!project) return;
    registry.delete(key);
    this.scans.delete(project);
    for (const path of project.paths()) this.stale.add(path);
  }
}
