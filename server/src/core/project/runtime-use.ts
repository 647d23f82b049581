import { isInside } from '../paths';
import type { Reading } from './agent-file';
import type { Project } from './project';

/** Which runtimes a project uses, going by its configuration and by the files that prove it. */
export class RuntimeUse {
  /** By runtime, the files that prove its use. */
  private readonly proofs = new Map<string, Set<string>>();
  /** It moves only in `update`, so that all files of one pass are read for the same runtimes. */
  private inUse: readonly string[] | undefined;

  constructor(private readonly project: Project) {}

  /** The configured targets, else the runtimes with files of their own, else the default. */
  runtimes(): readonly string[] {
    this.project.memo.track('runtimes:');
    this.inUse ??= this.infer();
    return this.inUse;
  }

  isProven(runtime: string): boolean {
    this.project.memo.track('proofs:');
    return this.proofs.has(runtime);
  }

  record(path: string, readings: readonly Reading[]): void {
    const proves = (reading: Reading): boolean =>
      reading.place.standing === 'own' && reading.format.isRuntime && isInside(this.project.root, path);
    const runtimes = readings.filter(proves).map(({ format }) => format.id);
    let changed = runtimes.some((id) => !this.proofs.has(id));
    for (const id of runtimes) this.proofs.set(id, (this.proofs.get(id) ?? new Set<string>()).add(path));
    for (const [id, paths] of this.proofs) {
      if (!runtimes.includes(id) && paths.delete(path) && paths.size === 0) changed = this.proofs.delete(id);
    }
    if (changed) this.project.memo.expire('proofs:');
  }

  /** Returns whether the runtimes in use have changed. */
  update(): boolean {
    const runtimes = this.infer();
    if (runtimes.join() === this.runtimes().join()) return false;
    this.inUse = runtimes;
    this.project.memo.expire('runtimes:');
    return true;
  }

  private infer(): string[] {
    const { formats, config } = this.project;
    const ids = formats.map(({ id }) => id).filter((id) => config.targets?.includes(id) ?? this.proofs.has(id));
    return ids.length > 0 ? ids : formats.slice(0, 1).map(({ id }) => id);
  }
}
