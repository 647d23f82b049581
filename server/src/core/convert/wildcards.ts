// Wildcards in which `*` is any text. Only what precedes the first star is compared, so every answer errs to yes.
import { addTo } from '../groups';

function headOf(wildcard: string): string {
  return wildcard.split('*', 1)[0] as string;
}

/** Whether some text could match both. */
export function mayShareText(a: string, b: string): boolean {
  const [headA, headB] = [headOf(a), headOf(b)];
  return a === b || (a.includes('*') && headB.startsWith(headA)) || (b.includes('*') && headA.startsWith(headB));
}

/** `mayShareText` against thousands of items at once. The maps hold the items' positions, in order. */
export class WildcardIndex<Item> {
  private readonly heads: [head: string, position: number][] = [];
  private readonly literal = new Map<string, number[]>();
  private readonly starred = new Map<string, number[]>();
  private readonly starredLengths = new Set<number>();
  /** By a length that was asked for, all wildcards by their start. */
  private readonly byStart = new Map<number, Map<string, number[]>>();

  constructor(
    private readonly items: readonly Item[],
    wildcardsOf: (item: Item) => string[],
  ) {
    for (const [position, item] of items.entries()) {
      for (const wildcard of wildcardsOf(item)) {
        const head = headOf(wildcard);
        this.heads.push([head, position]);
        addTo(head === wildcard ? this.literal : this.starred, head, position);
        if (head !== wildcard) this.starredLengths.add(head.length);
      }
    }
  }

  /** The first item that may share text with one of the wildcards. `test` must not fail for many of those. */
  first(wildcards: readonly string[], test: (item: Item) => boolean = () => true): Item | undefined {
    const found = wildcards
      .flatMap((wildcard) => this.listsFor(wildcard))
      .flatMap((positions) => positions?.find((position) => test(this.items[position] as Item)) ?? []);
    return this.items[Math.min(...found)];
  }

  private listsFor(wildcard: string): (number[] | undefined)[] {
    const head = headOf(wildcard);
    const wider = [...this.starredLengths].map((length) => this.starred.get(head.slice(0, length)));
    return [...wider, head === wildcard ? this.literal.get(head) : this.startingWith(head)];
  }

  private startingWith(start: string): number[] | undefined {
    let groups = this.byStart.get(start.length);
    if (!groups) {
      groups = new Map();
      for (const [head, position] of this.heads) addTo(groups, head.slice(0, start.length), position);
      this.byStart.set(start.length, groups);
    }
    return groups.get(start);
  }
}
