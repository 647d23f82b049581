import { messageOf } from '../errors';
import type { Adoption, FileKind } from '../formats/format';
import { isInside } from '../paths';
import { isSameValue } from '../values';
import { Adoptions } from './adoptions';
import { AgentFile, type Reading } from './agent-file';
import { NameIndex } from './name-index';
import type { Project } from './project';
import { RuntimeUse } from './runtime-use';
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

function identity(readings: readonly Reading[]): unknown {
  return readings.map(({ kind, place }) => [kind.id, place]);
}

/** Which files count, who reads each, and what they define. `settle` brings it up to date. */
export class Inventory {
  readonly names: NameIndex;
  readonly use: RuntimeUse;
  /** Paths that the walk found and a format might claim. */
  private readonly candidates = new Set<string>();
  private readonly stale = new Set<string>();
  private readonly readings = new Map<string, Reading[]>();
  /** By file, what its kinds threw. */
  private readonly failures = new Map<string, string[]>();
  private readonly adoptions = new Adoptions();
  /** Files with a reader that counts only if the project uses it. */
  private readonly conditional = new Set<string>();

  constructor(
    private readonly project: Project,
    private readonly onReadersChanged: (path: string) => void,
  ) {
    this.names = new NameIndex(project.memo);
    this.use = new RuntimeUse(project);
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
      if (this.use.update()) for (const path of this.conditional) this.renew(path);
      for (const path of this.adoptions.update((each) => this.countsAlone(each))) this.renew(path);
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

  private isActive({ format, place }: Reading): boolean {
    return place.standing === 'own' || this.project.uses(format.id);
  }

  private countsAlone(path: string): boolean {
    const counts = (reading: Reading): boolean => this.isActive(reading) && !reading.place.neverLoaded;
    return this.candidates.has(path) && this.locate(path).some(counts);
  }

  private gather(path: string): Facts {
    const { project } = this;
    const failures: string[] = [];
    let located = this.candidates.has(path) ? this.locate(path, failures) : [];
    for (const { kind: id, place } of this.adoptions.of(path)) {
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
    if (previous ? isSameValue(previous, failures) : failures.length === 0) return;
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
    const previous = this.readings.get(path);
    const isUnchanged = previous ? isSameValue(identity(previous), identity(readings)) : readings.length === 0;
    this.adoptions.record(path, adoptions, !isUnchanged);
    if (isUnchanged) return false;
    if (readings.length > 0) this.readings.set(path, readings);
    else this.readings.delete(path);
    this.use.record(path, readings);
    memo.expire(`readings:${path}`);
    memo.expire('paths:');
    return true;
  }
}
