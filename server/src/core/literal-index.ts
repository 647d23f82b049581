// Finds the few patterns that might match a text, so that thousands need not be tried one by one.
import { addTo } from './groups';

const KEY_LENGTH = 5;
/** Where even the rarest short run has this many patterns, a long one is used. */
const CROWDED = 4;
const LONG_KEY_LENGTH = 40;

/** Each pattern is filed under one short run of its literal text, the one with the fewest patterns so far. */
export class LiteralIndex<Pattern> {
  private readonly byKey = new Map<string, Pattern[]>();
  private readonly keyLengths = new Set<number>();

  /** Every text that the pattern matches must hold all of `literals`. */
  add(pattern: Pattern, literals: readonly string[]): void {
    const key = this.rarestKey(literals.filter(Boolean).sort((a, b) => b.length - a.length));
    this.keyLengths.add(key.length);
    addTo(this.byKey, key, pattern);
  }

  candidatesFor(text: string): Pattern[] {
    const found = new Set<Pattern[]>();
    for (const length of this.keyLengths) {
      for (let at = length === 0 ? 0 : text.length - length; at >= 0; at--) {
        const filed = this.byKey.get(text.slice(at, at + length));
        if (filed) found.add(filed);
      }
    }
    return [...found].flat();
  }

  private rarestKey(literals: readonly string[]): string {
    let best = { key: '', load: Number.POSITIVE_INFINITY };
    for (const text of literals) {
      // Patterns tend to differ at their end.
      for (let at = Math.max(0, text.length - KEY_LENGTH); at >= 0; at--) {
        const key = text.slice(at, at + KEY_LENGTH);
        const load = this.byKey.get(key)?.length ?? 0;
        if (load === 0) return key;
        if (load < best.load) best = { key, load };
      }
    }
    return best.load < CROWDED ? best.key : (literals[0] ?? '').slice(-LONG_KEY_LENGTH);
  }
}
