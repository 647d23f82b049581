import type { Memo } from './memo';
import type { Definition, SymbolKind } from './symbols';

/** Positions are left out: typing above a name must not expire all that refers to it. */
function signature({ range: _, ...rest }: Definition): string {
  return JSON.stringify(rest);
}

function byPath(a: Definition, b: Definition): number {
  return a.path < b.path ? -1 : a.path > b.path ? 1 : 0;
}

/** Every name that the project's files define. */
export class NameIndex {
  private readonly byFile = new Map<string, readonly Definition[]>();
  private readonly byName = new Map<string, Definition[]>();

  constructor(private readonly memo: Memo) {}

  named(name: string): readonly Definition[] {
    this.memo.track(`name:${name}`);
    return this.byName.get(name) ?? [];
  }

  ofKind(symbol: SymbolKind): readonly Definition[] {
    return this.memo.get(`names:${symbol}`, () =>
      this.all()
        .filter((each) => each.symbol === symbol)
        .sort(byPath),
    );
  }

  /** For requests; rules use `named` and `ofKind`, which are tracked. */
  all(): Definition[] {
    return [...this.byFile.values()].flat();
  }

  inFile(path: string): readonly Definition[] {
    return this.byFile.get(path) ?? [];
  }

  replace(path: string, definitions: readonly Definition[]): void {
    const previous = this.inFile(path);
    if (definitions.length > 0) this.byFile.set(path, definitions);
    else this.byFile.delete(path);
    for (const { name } of previous) {
      const others = this.byName.get(name)?.filter((each) => each.path !== path) ?? [];
      if (others.length > 0) this.byName.set(name, others);
      else this.byName.delete(name);
    }
    for (const definition of definitions) {
      const others = this.byName.get(definition.name);
      this.byName.set(definition.name, others ? [...others, definition].sort(byPath) : [definition]);
    }
    if (previous.length > 0 && previous.map(signature).join() === definitions.map(signature).join()) return;
    for (const { name, symbol } of [...previous, ...definitions]) {
      this.memo.expire(`name:${name}`);
      this.memo.expire(`names:${symbol}`);
    }
  }
}
