import { messageOf } from '../errors';
import type { Adoption, FileKind } from '../formats/format';
import { isInside } from '../paths';
import { AgentFile, type Reading } from './agent-file';
import { NameIndex } from './name-index';
import type { Project } from './project';
import type { Definition } from './symbols';

/** All that is kept about a closed file, besides its findings. */
interface Facts {
  readings: Reading[];
  definitions: Definition[];
  adoptions: Adoption[];
  failures: string[];
}

function describeFailure(kind: FileKind, error: unknown): string {
  return `Agentwright could not read this file as ${kind.id}: ${messageOf(error)}`;
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function identity(readings: readonly Reading[]): unknown {
  return readings.map(({ kind, place }) => [kind.id, place]);
}

/** Which files count, who reads each, and what they define. `settle` brings it up to date. */
export class Inventory {
  readonly names: NameIndex;
  /** Paths that the walk found and a format might claim. */
  private readonly candidates = new Set<string>();
  private readonly stale = new Set<string>();
  private readonly readings = new Map<string, Reading[]>();
  /** By file, what its kinds threw. */
  private readonly failures = new Map<string, string[]>();
  private readonly adopters = new Map<string, Adoption[]>();
  private adopted = new Map<string, Adoption[]>();
  private adoptionsChanged = false;
  /** By runtime, the files that prove its use. */
  private readonly proofs = new Map<string, Set<string>>();
  /** It moves only between passes, so that all files of one pass are read for the same runtimes. */
  private inUse: readonly string[] | undefined;
  /** Files with a reader that counts only if the project uses it. */
  private readonly conditional = new Set<string>();

  constructor(
    private readonly project: Project,
    private readonly onReadersChanged: (path: string) => void,
  ) {
    this.names = new NameIndex(project.memo);
  }

  paths(): string[] {
    this.project.memo.track('paths:');
    return [...this.readings.keys(), ...[...this.failures.keys()].filter((path) => !this.readings.has(path))];
  }

  candidatesBelow(folder: string): string[] {
    return [...this.candidates].filter((path) => isInside(folder, path));
  }

  failuresOf(path: string): readonly string[] {
    this.project.memo.track(`readings:${path}`);
    return this.failures.get(path) ?? [];
  }

  readingsOf(path: string): readonly Reading[] {
    this.project.memo.track(`readings:${path}`);
    return this.readings.get(path) ?? [];
  }

  provenRuntimes(): string[] {
    this.project.memo.track('proofs:');
    return [...this.proofs.keys()];
  }

  /** The configured targets, else the runtimes with files of their own, else the default. */
  runtimes(): readonly string[] {
    this.project.memo.track('runtimes:');
    this.inUse ??= this.inferRuntimes();
    return this.inUse;
  }

  remove(path: string): void {
    if (this.candidates.delete(path)) this.renew(path);
  }

  add(path: string): void {
    this.candidates.add(path);
    this.renew(path);
  }

  removeWhere(matches: (path: string) => boolean): void {
    for (const path of this.candidates) if (matches(path)) this.remove(path);
  }

  get isSettled(): boolean {
    return this.stale.size === 0;
  }

  markStale(path: string): void {
    this.stale.add(path);
  }

  /** Yields after each file, so that a server can answer in between. */
  *settle(): Generator<void> {
    do {
      for (const path of this.stale) {
        this.settleFile(path);
        yield;
      }
      this.followRuntimes();
      if (this.adoptionsChanged) this.followAdoptions();
    } while (!this.isSettled);
  }

  settleFile(path: string): void {
    if (!this.stale.delete(path)) return;
    const facts = this.project.memo.get(`facts:${path}`, () => this.gather(path));
    this.recordFailures(path, facts.failures);
    if (this.record(path, facts)) this.onReadersChanged(path);
  }

  /** Who would read a file at this path; it need not exist. A kind that throws adds to `failures`. */
  locate(path: string, failures?: string[]): Reading[] {
    const { project } = this;
    const readings: Reading[] = [];
    for (const { format, kind } of project.catalogue.candidatesFor(path)) {
      try {
        const place = kind.locate(path, project);
        if (place) readings.push({ format, kind, place });
      } catch (error) {
        failures?.push(describeFailure(kind, error));
      }
    }
    for (const [id, matches] of project.config.files) {
      const found = project.catalogue.kind(id);
      if (!found || readings.some(({ kind }) => kind === found.kind) || !matches(project.relative(path))) continue;
      readings.push({ ...found, place: { root: project.root, scope: 'collection', standing: 'own' } });
    }
    return readings;
  }

  private renew(path: string): void {
    this.project.memo.expire(`facts:${path}`);
    this.stale.add(path);
  }

  private inferRuntimes(): string[] {
    const { formats, config } = this.project;
    const ids = formats.map(({ id }) => id).filter((id) => config.targets?.includes(id) ?? this.proofs.has(id));
    return ids.length > 0 ? ids : formats.slice(0, 1).map(({ id }) => id);
  }

  private followRuntimes(): void {
    const runtimes = this.inferRuntimes();
    if (same(runtimes, this.runtimes())) return;
    this.inUse = runtimes;
    this.project.memo.expire('runtimes:');
    for (const path of this.conditional) this.renew(path);
  }

  private isActive({ format, place }: Reading): boolean {
    return place.standing === 'own' || this.project.uses(format.id);
  }

  private gather(path: string): Facts {
    const { project } = this;
    const failures: string[] = [];
    let located = this.candidates.has(path) ? this.locate(path, failures) : [];
    for (const { kind: id, place } of this.adopted.get(path) ?? []) {
      const found = project.catalogue.kind(id);
      const isRead = located.some((each) => each.format === found?.format && !each.place.neverLoaded);
      // A file in a place that is never searched does load once another file names it.
      if (found && !isRead) located = [...located.filter((each) => each.format !== found.format), { ...found, place }];
    }
    if (located.some(({ place }) => place.standing !== 'own')) this.conditional.add(path);
    else this.conditional.delete(path);
    const readings = located.filter((reading) => this.isActive(reading));
    const document = readings.length > 0 ? project.files.document(path) : undefined;
    const facts: Facts = { readings: document ? readings : [], definitions: [], adoptions: [], failures };
    if (!document || document.refusal) return facts;
    for (const reading of readings) {
      const { format, kind, place } = reading;
      if (place.neverLoaded) continue;
      const file = new AgentFile(project, path, document, reading);
      try {
        for (const declaration of project.detach(kind.declarations?.(file) ?? [])) {
          facts.definitions.push({ path, runtime: format.id, scope: place.scope, root: place.root, ...declaration });
        }
        facts.adoptions = facts.adoptions.concat(kind.adoptions?.(file) ?? []);
      } catch (error) {
        failures.push(describeFailure(kind, error));
      }
    }
    return facts;
  }

  private recordFailures(path: string, failures: string[]): void {
    const previous = this.failures.get(path);
    if (previous ? same(previous, failures) : failures.length === 0) return;
    if (failures.length > 0) this.failures.set(path, failures);
    else this.failures.delete(path);
    this.project.memo.expire(`readings:${path}`);
    this.project.memo.expire('paths:');
    this.onReadersChanged(path);
  }

  /** Returns whether the file's readers changed. */
  private record(path: string, { readings, definitions, adoptions }: Facts): boolean {
    const { memo } = this.project;
    this.names.replace(path, definitions);
    if (adoptions.length > 0 || this.adopters.has(path)) {
      this.adoptionsChanged ||= !same(this.adopters.get(path), adoptions);
      if (adoptions.length > 0) this.adopters.set(path, adoptions);
      else this.adopters.delete(path);
    }
    const previous = this.readings.get(path);
    if (previous ? same(identity(previous), identity(readings)) : readings.length === 0) return false;
    if (readings.length > 0) this.readings.set(path, readings);
    else this.readings.delete(path);
    this.adoptionsChanged ||= this.adopters.has(path);
    this.recordProofs(path, readings);
    memo.expire(`readings:${path}`);
    memo.expire('paths:');
    return true;
  }

  private recordProofs(path: string, readings: readonly Reading[]): void {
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

  /** Starts from files that count in their own right, so that a cycle of imports cannot keep itself alive. */
  private followAdoptions(): void {
    this.adoptionsChanged = false;
    const adopted = new Map<string, Adoption[]>();
    const countsAlone = (path: string): boolean =>
      this.candidates.has(path) &&
      this.locate(path).some((reading) => this.isActive(reading) && !reading.place.neverLoaded);
    const reached = new Set([...this.adopters.keys()].filter(countsAlone).sort());
    for (const adopter of reached) {
      for (const adoption of this.adopters.get(adopter) ?? []) {
        const others = adopted.get(adoption.path) ?? [];
        if (!others.some(({ kind }) => kind === adoption.kind)) adopted.set(adoption.path, [...others, adoption]);
        reached.add(adoption.path);
      }
    }
    const previous = this.adopted;
    this.adopted = adopted;
    for (const path of new Set([...previous.keys(), ...adopted.keys()])) {
      if (!same(previous.get(path), adopted.get(path))) this.renew(path);
    }
  }
}
