import { child } from '../../../paths';
import type { Project } from '../../../project/project';
import { isImportable, MAX_HOPS } from './imports';
import { whyUnsent } from './sent-text';
import { importsOf, type ResolvedImport, realFile } from './targets';

/** One hop: an import and the file that holds it. */
export interface Hop extends ResolvedImport {
  from: string;
}

export interface Visit {
  path: string;
  /** The imports that led here, starting in the entry file. */
  hops: readonly Hop[];
}

/** A file that was reached and not read. */
export interface Stop extends Visit {
  cause: 'cycle' | 'depth' | 'other';
  reason: string;
}

/** Says why a file must not be read, if so. */
export type Gate = (visit: Visit) => string | undefined;

/** Follows imports as Claude Code does: depth first, and each real file once, at its first mention. */
export class ImportWalk {
  readonly stops: Stop[] = [];

  constructor(
    private readonly project: Project,
    /** Real paths. */
    readonly seen = new Set<string>(),
  ) {}

  /** The file, if it exists and is new, followed by all that it brings in. */
  read(path: string, gate?: Gate, hops: readonly Hop[] = []): Visit[] {
    const { project } = this;
    if (!project.files.isFile(path)) return [];
    const real = realFile(project, path);
    const visit = { path, hops };
    const stop = (cause: Stop['cause'], reason: string): Visit[] => {
      this.stops.push({ ...visit, cause, reason });
      return [];
    };
    if (hops.some(({ from }) => realFile(project, from) === real)) return stop('cycle', 'it is already loaded');
    if (this.seen.has(real)) return [];
    if (hops.length > MAX_HOPS) return stop('depth', `it is more than ${MAX_HOPS} imports away`);
    const barred = isImportable(path) ? gate?.(visit) : 'files of this type are not imported';
    if (barred) return stop('other', barred);
    this.seen.add(real);
    const unsent = project.memo.get(`unsent:${path}`, () => {
      const document = project.files.document(path);
      return document && whyUnsent(document);
    });
    if (unsent) return stop('other', unsent);
    const imported = importsOf(project, path).flatMap((each) =>
      this.read(each.target, gate, [...hops, { ...each, from: path }]),
    );
    return [visit, ...imported];
  }
}

/** The rules of a folder that holds `.claude`, in the order of the disk, as Claude Code takes them. */
export function ruleFiles(project: Project, root: string): string[] {
  const { files, host } = project;
  const entered = new Set<string>();
  const search = (folder: string): string[] => {
    const entries = new Map(files.list(folder).map((entry) => [entry.name, entry]));
    if (entries.size === 0 || entered.has(files.realPath(folder))) return [];
    entered.add(files.realPath(folder));
    return (host.namesInDiskOrder?.(folder) ?? [...entries.keys()]).flatMap((name) => {
      if (entries.get(name)?.type === 'folder') return search(child(folder, name));
      return name.endsWith('.md') ? [child(folder, name)] : [];
    });
  };
  return project.memo.get(`rule-files:${root}`, () => search(child(root, '.claude/rules')));
}
