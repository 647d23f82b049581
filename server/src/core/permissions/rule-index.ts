// Finds the few rules that might cover a given one, so that thousands need not be compared in pairs.

import { leadingWords } from './match';
import { basesOf } from './path-match';
import type { Folders, PlacedRule } from './policy';
import { type CommandPattern, collapseSpaces, type PermissionRule } from './rule';

const KEY_LENGTH = 5;
/** Where even the rarest short run has this many rules, a long one is used. */
const CROWDED = 4;
const LONG_KEY_LENGTH = 40;

/** Texts that every rule which this one covers must hold too. */
function literalsOf({ pattern, tool }: PermissionRule): string[] {
  switch (pattern.kind) {
    case 'command':
      return pattern.match === 'wildcard' && leadingWords(pattern) === undefined
        ? pattern.pieces
        : [leadingWords(pattern) ?? pattern.text];
    case 'path':
      return pattern.glob
        .trimEnd()
        .replace(/\[(?:.*\]|.*)|\\./gs, '*')
        .split(/[*?/]/);
    case 'domain':
      return pattern.host.split(/[*.]/);
    case 'agent':
    case 'skill':
      return [pattern.name];
    default:
      return tool.split('*');
  }
}

function commandText(pattern: CommandPattern): string {
  return pattern.match === 'wildcard' ? pattern.pieces.join('*') : pattern.text;
}

function searchText({ rule, source }: PlacedRule, folders: Folders): string {
  const { pattern, tool, list } = rule;
  const bases = pattern.kind === 'path' ? basesOf(pattern, list, source, folders) : [];
  const content = pattern.kind === 'command' ? commandText(pattern) : rule.content;
  return collapseSpaces([tool === 'Edit' ? 'Edit Read' : `${tool}__`, ...bases, content].join('|')).toLowerCase();
}

/** Each rule is filed under one short run of its literal text, the one with the fewest rules so far. */
export class RuleIndex {
  private readonly byKey = new Map<string, PlacedRule[]>();
  private readonly keyLengths = new Set<number>();

  constructor(private readonly folders: Folders) {}

  add(placed: PlacedRule): void {
    const key = this.rarestKey(literalsOf(placed.rule));
    this.keyLengths.add(key.length);
    const filed = this.byKey.get(key);
    if (filed) filed.push(placed);
    else this.byKey.set(key, [placed]);
  }

  candidatesFor(placed: PlacedRule): PlacedRule[] {
    const text = searchText(placed, this.folders);
    const found = new Set<PlacedRule[]>();
    for (const length of this.keyLengths) {
      for (let at = length === 0 ? 0 : text.length - length; at >= 0; at--) {
        const filed = this.byKey.get(text.slice(at, at + length));
        if (filed) found.add(filed);
      }
    }
    return [...found].flat();
  }

  private rarestKey(literals: string[]): string {
    let best = { key: '', load: Number.POSITIVE_INFINITY };
    const texts = literals.filter(Boolean).map((literal) => collapseSpaces(literal).toLowerCase());
    for (const text of texts.sort((a, b) => b.length - a.length)) {
      // Rules tend to differ at their end.
      for (let at = Math.max(0, text.length - KEY_LENGTH); at >= 0; at--) {
        const key = text.slice(at, at + KEY_LENGTH);
        const load = this.byKey.get(key)?.length ?? 0;
        if (load === 0) return key;
        if (load < best.load) best = { key, load };
      }
    }
    return best.load < CROWDED ? best.key : (texts[0] ?? '').slice(-LONG_KEY_LENGTH);
  }
}
