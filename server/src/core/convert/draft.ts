import type { ConfigEntry } from './config-merge';
import type { Lead } from './leads';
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
  leads: Lead[];
  wider: { origin: Origin; clause: string }[];
  taken: Set<Field<unknown>>;
  state: 'written' | 'in-place' | 'dropped';
  overrides?: boolean;
}

export function draftOf(item?: Item): Draft {
  return { item, writes: [], losses: [], leads: [], wider: [], taken: new Set(), state: 'written' };
}

/** A text that several items give counts once. */
export function joinedSections(sections: readonly string[]): string {
  return [...new Set(sections)].filter(Boolean).join('\n\n');
}
