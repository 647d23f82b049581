import type { Host } from '../host';
import { ancestors, isInside } from '../paths';

/** The links that any read has gone through. A watcher names only the file at their far end. */
export class LinkWatch {
  /** Where each link led when it was last looked at; undefined if nowhere. */
  private readonly targets = new Map<string, string | undefined>();
  /** Folders that were looked at since the last change on disk. */
  private readonly passed = new Set<string>();

  constructor(private readonly host: Host) {}

  has(link: string): boolean {
    return this.targets.has(link);
  }

  add(link: string): void {
    if (!this.targets.has(link)) this.targets.set(link, this.host.realPath(link));
  }

  /** Adds the links among a folder and those above it, up to one whose links are known already. */
  pass(folder: string, known: ReadonlySet<string>): void {
    if (known.has(folder) || this.passed.has(folder)) return;
    for (const each of ancestors(folder)) {
      if (known.has(each) || this.passed.has(each)) return;
      this.passed.add(each);
      if (this.host.stat(each)?.isLink) this.add(each);
    }
  }

  /** The links that lead elsewhere since the last call, or are links no more. */
  takeMoved(): string[] {
    this.passed.clear();
    const moved = [...this.targets].flatMap(([link, target]) => (this.host.realPath(link) === target ? [] : link));
    for (const link of moved) {
      this.targets.delete(link);
      if (this.host.stat(link)?.isLink) this.add(link);
    }
    return moved;
  }

  /** The other names of a real path. */
  aliasesOf(path: string): string[] {
    return [...this.targets].flatMap(([link, real]) =>
      real !== undefined && isInside(real, path) ? link + path.slice(real.length) : [],
    );
  }
}
