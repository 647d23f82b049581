// The parts of "what does this runtime load?" that most runtimes have in common.
import { ancestors, dirname, isInside } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { ContextRequest, Listing, LoadedFile, RuntimeContext } from '../../project/context';
import type { Project } from '../../project/project';
import type { Definition, SymbolKind } from '../../project/symbols';
import { stringAt } from '../../syntax/tree';
import { textStart } from '../../text';
import { repositoryRoot } from '../places';

/** From `top` down to `folder`, both included; empty when the folder lies elsewhere. */
function foldersBetween(top: string, folder: string): string[] {
  return ancestors(folder)
    .filter((each) => isInside(top, each))
    .reverse();
}

/** From the repository's root down to the folder. Without a repository the project's root stands in for it. */
export function folderChain(project: Project, folder: string): string[] {
  return foldersBetween(
    repositoryRoot(folder, project) ?? (isInside(project.root, folder) ? project.root : folder),
    folder,
  );
}

/** The folders that lie on the way to the request's file, but not on the way to its start folder. */
export function foldersTowardsFile(project: Project, { folder, file }: ContextRequest): string[] {
  if (file === undefined) return [];
  const chain = folderChain(project, folder);
  return foldersBetween(chain[0] ?? folder, dirname(file)).filter((each) => !chain.includes(each));
}

export interface ListingOptions {
  title: string;
  symbol: SymbolKind;
  /** When an entry's file loads. */
  reason: string;
  /** Whether a project definition counts; by default when it is visible from the start folder. */
  reaches?(definition: Definition): boolean;
  /** Of two files with one name the lower rank wins. Without it both are listed. */
  rank?(definition: Definition): number;
  /** Why the runtime drops the file, if it does. */
  refusal?(file: AgentFile): string | undefined;
  /** Why the model is not told of the file, although the user can call it. */
  hidden?(file: AgentFile): string | undefined;
  /** What the model reads; by default `NAME: DESCRIPTION`. */
  text?(file: AgentFile, name: string): string;
  budget?: number;
}

function nameAndDescription(file: AgentFile, name: string): string {
  return `${name}: ${stringAt(file.data.root, 'description') ?? ''}`;
}

/** Collects one runtime's context. The first word on a file stands, so callers go from loaded to skipped. */
export class ContextBuilder {
  private readonly context: RuntimeContext = { loaded: [], onDemand: [], skipped: [], listings: [] };
  private readonly placed = new Set<string>();

  constructor(
    readonly project: Project,
    readonly runtime: string,
    readonly request: ContextRequest,
  ) {}

  has(path: string): boolean {
    return this.placed.has(path);
  }

  /** A file's text without its byte-order mark; undefined when it is missing or unreadable. */
  textOf(path: string): string | undefined {
    const document = this.project.files.document(path);
    return document && !document.refusal ? document.text.slice(textStart(document.text)) : undefined;
  }

  /** Adds a file that loads in full. Returns false when it is missing, unreadable or already placed. */
  load(path: string, details: Partial<Omit<LoadedFile, 'path'>> = {}): boolean {
    const refusal = this.project.files.document(path)?.refusal;
    if (refusal) this.skip(path, refusal);
    const text = this.textOf(path);
    if (text === undefined || !this.place(path)) return false;
    this.context.loaded.push({ path, ...details, text: details.text ?? text, trigger: details.trigger ?? 'start' });
    return true;
  }

  defer(path: string, reason: string): void {
    if (this.place(path)) this.context.onDemand.push({ path, reason });
  }

  skip(path: string, reason: string, shadowedBy?: string): void {
    if (this.place(path)) this.context.skipped.push(shadowedBy ? { path, reason, shadowedBy } : { path, reason });
  }

  /** The known files that this runtime reads as one of the kinds, or as any; the project need not use the runtime. */
  files(...kinds: string[]): AgentFile[] {
    const { project, runtime } = this;
    return project.paths().flatMap((path) => {
      const readings = project.uses(runtime) ? project.readings(path) : project.locate(path);
      return readings
        .filter(({ format, kind }) => format.id === runtime && (kinds.length === 0 || kinds.includes(kind.id)))
        .flatMap(({ kind }) => project.agentFile(path, kind.id) ?? []);
    });
  }

  /** Lists the skills, commands or subagents that the runtime offers, and places each one's file. */
  list(options: ListingOptions): void {
    const { project, request } = this;
    const { rank, reaches = (definition) => project.isVisible(definition, request.folder) } = options;
    const entries: Listing['entries'] = [];
    const winners = new Map<string, string>();
    const declared = this.declared(options.symbol);
    if (rank) declared.sort((a, b) => rank(a.definition) - rank(b.definition));
    for (const { file, definition } of declared) {
      const { path, name } = definition;
      const refusal = options.refusal?.(file);
      const winner = rank && winners.get(name);
      if (definition.scope === 'plugin' && !refusal) this.defer(path, 'where its plugin is installed');
      else if (!['user', 'plugin'].includes(definition.scope) && !reaches(definition)) {
        this.skip(path, `it serves only sessions that start in ${project.display(definition.root)}`);
      } else if (refusal) this.skip(path, refusal);
      else if (winner) this.skip(path, `${project.display(winner)} has the same name and wins`, winner);
      else if (!this.has(path)) {
        const hidden = options.hidden?.(file);
        winners.set(name, path);
        this.defer(path, hidden ?? options.reason);
        if (!hidden) entries.push({ path, name, text: (options.text ?? nameAndDescription)(file, name) });
      }
    }
    if (entries.length > 0) this.context.listings.push({ title: options.title, entries, budget: options.budget });
  }

  /** The result, with every misplaced file of the runtime among the skipped. */
  build(): RuntimeContext {
    for (const { path, place } of this.files()) if (place.neverLoaded) this.skip(path, place.neverLoaded);
    return this.context;
  }

  /** Asks the files rather than the name index, which holds only the names of runtimes that the project uses. */
  private declared(symbol: SymbolKind): { file: AgentFile; definition: Definition }[] {
    return this.files()
      .filter(({ place, document }) => !place.neverLoaded && !document.refusal)
      .flatMap((file) => {
        const { path, place } = file;
        return (file.kind.declarations?.(file) ?? [])
          .filter((each) => each.symbol === symbol && !each.isAlias)
          .map((each) => ({
            file,
            definition: { ...each, path, runtime: this.runtime, scope: place.scope, root: place.root },
          }));
      });
  }

  private place(path: string): boolean {
    if (this.placed.has(path)) return false;
    this.placed.add(path);
    return true;
  }
}
