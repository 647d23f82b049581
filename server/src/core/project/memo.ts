import { isSameValue } from '../values';

/**
 * Remembers results together with what they read, so that a change expires exactly the results that rest on it.
 * A key is `KIND:ARGUMENT`; one that is tracked but never computed stands for an input.
 */
export class Memo {
  private readonly values = new Map<string, unknown>();
  private readonly readers = new Map<string, Set<string>>();
  private readonly reads = new Map<string, string[]>();
  private current: string | undefined;
  /** How to compute each summary again, and those whose sources have changed. */
  private readonly summaries = new Map<string, () => unknown>();
  private readonly doubtful = new Set<string>();

  /** Without `onExpire` nothing is tracked, which suits a single run over files that do not change. */
  constructor(private readonly onExpire?: (key: string) => void) {}

  get followsChanges(): boolean {
    return this.onExpire !== undefined;
  }

  /** Notes that the result being computed rests on `key`. */
  track(key: string): void {
    if (this.current === undefined) return;
    const readers = this.readers.get(key) ?? new Set();
    if (readers.has(this.current)) return;
    this.readers.set(key, readers.add(this.current));
    this.reads.get(this.current)?.push(key);
  }

  get<Result>(key: string, compute: () => Result): Result {
    this.track(key);
    const known = this.values.get(key);
    if (known !== undefined || this.values.has(key)) return known as Result;
    const outer = this.current;
    if (this.onExpire) {
      this.current = key;
      this.reads.set(key, []);
    }
    try {
      const value = compute();
      this.values.set(key, value);
      return value;
    } finally {
      this.current = outer;
    }
  }

  /**
   * For a small plain value that many results rest on and that rarely changes, although its sources often do.
   * It keeps its value until `verify`, and its readers expire only if it then differs.
   */
  summary<Result>(key: string, compute: () => Result): Result {
    if (this.onExpire) this.summaries.set(key, compute);
    return this.get(key, compute);
  }

  verify(): void {
    for (const key of this.doubtful) {
      this.doubtful.delete(key);
      const before = this.values.get(key);
      this.values.delete(key);
      if (isSameValue(this.get(key, this.summaries.get(key) as () => unknown), before)) continue;
      for (const reader of [...(this.readers.get(key) ?? [])]) this.expire(reader);
    }
  }

  expire(key: string): void {
    if (!this.onExpire) {
      this.values.delete(key);
      return;
    }
    const pending = [key];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      for (const read of this.reads.get(next) ?? []) {
        const readers = this.readers.get(read);
        if (readers?.delete(next) && readers.size === 0) this.readers.delete(read);
      }
      this.reads.delete(next);
      if (this.summaries.has(next)) {
        this.doubtful.add(next);
        continue;
      }
      if (this.values.delete(next)) this.onExpire(next);
      for (const reader of this.readers.get(next) ?? []) pending.push(reader);
      this.readers.delete(next);
    }
  }

  /** Expires a remembered plain value only if computing it again gives another. Returns whether it did. */
  refresh(key: string, compute: () => unknown): boolean {
    const differs = this.values.has(key) && !isSameValue(this.values.get(key), compute());
    if (differs) this.expire(key);
    return differs;
  }

  /** What the remembered results of one kind are about. */
  argumentsOf(kind: string): string[] {
    const start = `${kind}:`;
    const found: string[] = [];
    for (const key of this.values.keys()) if (key.startsWith(start)) found.push(key.slice(start.length));
    return found;
  }

  expireWhere(matches: (key: string) => boolean): void {
    for (const key of [...this.values.keys(), ...this.readers.keys()]) if (matches(key)) this.expire(key);
  }
}
