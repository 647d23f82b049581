/** How often a cause has turned up in the files that were checked. */
export interface Spread {
  /** The first file by its real path that has it. */
  first: string;
  places: number;
}

interface Group extends Spread {
  /** By real path, the names under which the file was checked, and its places under each. */
  files: Map<string, Map<string, number>>;
}

/** Counts causes as the files' checks come in, so that no file is read for the sake of another. */
export class Tally {
  private readonly groups = new Map<string, Group>();
  private readonly records = new Map<string, { real: string; counts: ReadonlyMap<string, number> }>();

  has(path: string): boolean {
    return this.records.has(path);
  }

  spreadOf(cause: string): Spread | undefined {
    return this.groups.get(cause);
  }

  /** The names of all files that have a cause, or of one of them. */
  namesWith(cause: string, real?: string): string[] {
    const files = this.groups.get(cause)?.files;
    const chosen = real === undefined ? [...(files?.values() ?? [])] : [files?.get(real)];
    return chosen.flatMap((names) => [...(names?.keys() ?? [])]);
  }

  /** Replaces a file's counts. Returns each cause that it changes, with its spread before. */
  record(path: string, real: string, counts: ReadonlyMap<string, number>): Map<string, Spread | undefined> {
    const old = this.records.get(path);
    const changed = new Map<string, Spread | undefined>();
    for (const cause of new Set([...(old?.counts.keys() ?? []), ...counts.keys()])) {
      if (old?.real === real && old.counts.get(cause) === counts.get(cause)) continue;
      const group = this.groups.get(cause);
      changed.set(cause, group && { first: group.first, places: group.places });
      if (old?.counts.has(cause)) this.set(cause, old.real, path, 0);
      if (counts.has(cause)) this.set(cause, real, path, counts.get(cause) as number);
    }
    if (counts.size > 0) this.records.set(path, { real, counts });
    else this.records.delete(path);
    return changed;
  }

  private set(cause: string, real: string, path: string, count: number): void {
    const group = this.groups.get(cause) ?? { first: real, places: 0, files: new Map() };
    const names: Map<string, number> = group.files.get(real) ?? new Map();
    group.places -= Math.max(0, ...names.values());
    if (count > 0) names.set(path, count);
    else names.delete(path);
    group.places += Math.max(0, ...names.values());
    if (names.size > 0) group.files.set(real, names);
    else group.files.delete(real);
    if (group.files.size === 0) return void this.groups.delete(cause);
    if (!group.files.has(group.first)) group.first = [...group.files.keys()].sort()[0] as string;
    else if (names.size > 0 && real < group.first) group.first = real;
    this.groups.set(cause, group);
  }
}
