import { listOf } from '../words';
import type { Draft } from './draft';
import { describe, isGuard } from './losses';
import type { Item, Origin } from './model';

/** A way in which an item would let the agent do more than its source does. */
export interface Widening {
  /** `TYPE:NAME`, such as `subagent:reviewer`. */
  id: string;
  description: string;
  origin: Origin;
  accepted: boolean;
}

/** Decides about the items that would let the agent do more, and keeps a list of them. */
export class Widenings {
  readonly all: Widening[] = [];
  private readonly accepted: ReadonlySet<string> | 'all';

  /** `accepted` holds ids, or the bare names of items. */
  constructor(accepted: readonly string[] | 'all') {
    this.accepted = accepted === 'all' ? accepted : new Set(accepted);
  }

  /** Whether the item goes through. The draft's losses then say what became of it. */
  admits(item: Item, draft: Draft): boolean {
    const [first] = draft.wider;
    if (!first) return true;
    const { origin } = first;
    const why = listOf([...new Set(draft.wider.map(({ clause }) => clause))], 'and');
    const subject = describe(item).replace('the', 'The');
    if (draft.state === 'in-place' || draft.overrides) {
      const how = draft.overrides
        ? 'would load from where it is, so a stricter copy takes its place'
        : 'loads from where it is';
      draft.losses.push({ kind: 'unenforced', origin, message: `${subject} ${how}, but ${why}.` });
      return true;
    }
    const id = `${item.type}:${item.name}`;
    const accepted = this.accepted === 'all' || this.accepted.has(id) || this.accepted.has(item.name);
    this.all.push({ id, description: `${subject}: ${why}.`, origin, accepted });
    if (accepted) {
      draft.losses.push({ kind: 'widened', origin, message: `${subject} is wider now: ${why}.`, widening: id });
    } else {
      const kind = isGuard(item) ? 'unenforced' : 'withheld';
      draft.losses = [{ kind, origin, message: `${subject} is withheld because ${why}.`, widening: id }];
    }
    return accepted;
  }
}
