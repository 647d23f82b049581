import type { ConfigEntry } from './config-merge';
import type { Loss } from './losses';
import type { Field, Item, Origin } from './model';

export type Write = { path: string } & (
  | { type: 'file'; content: string | Uint8Array; mode?: number }
  | { type: 'copy'; source: string }
  | { type: 'section'; text: string }
  | { type: 'link'; target: string }
  | { type: 'config'; entry: ConfigEntry }
);

/** What a writer has done for one item, held back until it is known whether the item may be written. */
export interface Draft {
  item: Item | undefined;
  writes: Write[];
  losses: Loss[];
  wider: { origin: Origin; clause: string }[];
  taken: Set<Field<unknown>>;
  state: 'written' | 'in-place' | 'dropped';
  overrides?: boolean;
}

export function draftOf(item?: Item): Draft {
  return { item, writes: [], losses: [], wider: [], taken: new Set(), state: 'written' };
}
