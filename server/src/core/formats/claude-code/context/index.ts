import { ancestors, child, isInside } from '../../../paths';
import type { ContextRequest, DeferredFile, RuntimeContext } from '../../../project/context';
import type { Project } from '../../../project/project';
import { listOf } from '../../../words';
import type { Place } from '../../format';
import { listings } from '../listings';
import { AGENTS_FILES, AGENTS_MD, IMPORTED } from '../memory/kinds';
import { pathPatterns, scopeOf } from '../memory/path-patterns';
import { whyUnsent } from '../memory/sent-text';
import { realFile } from '../memory/targets';
import { Session } from './session';

/** The instruction files that did not load, each with its reason. */
class Remainder {
  readonly onDemand: DeferredFile[] = [];
  readonly skipped: DeferredFile[] = [];
  private readonly settled: Set<string>;

  constructor(
    private readonly project: Project,
    private readonly folder: string,
    private readonly session: Session,
  ) {
    this.settled = new Set(session.loaded.keys());
    for (const path of session.waiting) this.add(this.onDemand, path, this.whenMatching(path));
    for (const [path, reason] of session.refused) this.add(this.skipped, path, reason);
    for (const path of ancestors(folder).flatMap((each) => AGENTS_FILES.map((name) => child(each, name)))) {
      if (session.hidesAgentsFiles && project.files.isFile(path)) this.addHidden(path, session.hidesAgentsFiles);
    }
    for (const path of project.paths()) {
      for (const { format, kind, place } of project.readings(path)) {
        const isInstruction = kind.role === 'instructions' || kind.role === 'rule' || kind.id === IMPORTED;
        if (format.id === 'claude-code' && isInstruction) this.addKnown(path, kind.id, place);
      }
    }
  }

  private addKnown(path: string, kind: string, { root, scope, neverLoaded }: Place): void {
    const { project, folder, session } = this;
    const isBelow = root !== folder && isInside(folder, root) && scope !== 'user';
    if (neverLoaded && (isBelow || isInside(root, folder) || scope === 'user'))
      this.add(this.skipped, path, neverLoaded);
    if (neverLoaded || !isBelow) return;
    const document = project.files.document(path);
    const refusal = session.isExcluded(path) ? '"claudeMdExcludes" leaves it out' : document && whyUnsent(document);
    const hider = kind === AGENTS_MD ? session.hiderOfAgentsFilesIn(root) : undefined;
    if (refusal) this.add(this.skipped, path, refusal);
    else if (hider && !session.memoryOf(root).some((visit) => visit.path === path)) this.addHidden(path, hider);
    else if (path.includes('/.claude/rules/') && document?.read(scopeOf))
      this.add(this.onDemand, path, `${this.whenMatching(path)} under ${project.display(root)}/`);
    else this.add(this.onDemand, path, `when Claude works on a file under ${project.display(root)}/`);
  }

  private addHidden(path: string, hider: string): void {
    this.add(this.skipped, path, `${this.project.display(hider)} takes its place and does not import it`, hider);
  }

  private whenMatching(path: string): string {
    const patterns = this.project.files.document(path)?.read(pathPatterns) ?? [];
    return `when Claude works on ${listOf(patterns.map(({ written }) => written))}`;
  }

  private add(list: DeferredFile[], path: string, reason: string, shadowedBy?: string): void {
    const real = realFile(this.project, path);
    if (!this.settled.has(real)) list.push({ path, reason, ...(shadowedBy && { shadowedBy }) });
    this.settled.add(real);
  }
}

export function context(project: Project, { folder, file }: ContextRequest): RuntimeContext {
  const session = new Session(project, folder);
  const atStart = session.loaded.size;
  if (file) session.touch(file);
  const { onDemand, skipped } = new Remainder(project, folder, session);
  const named = listings(project, folder);
  const memory = [...session.loaded.values()];
  return {
    loaded: [...memory.slice(0, atStart), ...named.loaded, ...memory.slice(atStart)],
    onDemand: [...onDemand, ...named.onDemand],
    skipped: [...skipped, ...named.skipped],
    listings: named.listings,
  };
}
