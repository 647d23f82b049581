import type { Adoption } from '../formats/format';
import { isSameValue } from '../values';

/** The files that count only because another one names them. */
export class Adoptions {
  private readonly byAdopter = new Map<string, Adoption[]>();
  private byAdopted = new Map<string, Adoption[]>();
  private isStale = false;

  /** As of the last `update`. */
  of(path: string): readonly Adoption[] {
    return this.byAdopted.get(path) ?? [];
  }

  record(adopter: string, adoptions: Adoption[], hasNewReaders: boolean): void {
    const previous = this.byAdopter.get(adopter);
    if (!previous && adoptions.length === 0) return;
    this.isStale ||= hasNewReaders || !isSameValue(previous, adoptions);
    if (adoptions.length > 0) this.byAdopter.set(adopter, adoptions);
    else this.byAdopter.delete(adopter);
  }

  /**
   * Returns the files whose adoptions have changed. It starts from files that count in their own right, so that a cycle
   * of imports cannot keep itself alive.
   */
  update(countsAlone: (path: string) => boolean): string[] {
    if (!this.isStale) return [];
    this.isStale = false;
    const previous = this.byAdopted;
    this.byAdopted = new Map();
    const reached = new Set([...this.byAdopter.keys()].filter(countsAlone).sort());
    for (const adopter of reached) {
      for (const adoption of this.byAdopter.get(adopter) ?? []) {
        const others = this.of(adoption.path);
        if (!others.some(({ kind }) => kind === adoption.kind))
          this.byAdopted.set(adoption.path, [...others, adoption]);
        reached.add(adoption.path);
      }
    }
    const paths = new Set([...previous.keys(), ...this.byAdopted.keys()]);
    return [...paths].filter((path) => !isSameValue(previous.get(path), this.byAdopted.get(path)));
  }
}
