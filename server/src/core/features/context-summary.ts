// What a runtime loads, with sizes and as a tree, in plain JSON values for the terminal and the editor's views.
import { type DeferredFile, estimateTokens, type Listing, type RuntimeContext } from '../project/context';
import type { Project } from '../project/project';

export interface FileName {
  /** Absolute. */
  path: string;
  /** As it is shown to users. */
  file: string;
}

export interface LoadedEntry extends FileName {
  /** The importing file as it is shown, and the line of the import, from 1. */
  via: string | null;
  viaLine: number | null;
  trigger: 'start' | 'file';
  /** Every token count here is an estimate. */
  tokens: number;
}

export interface ContextNode extends LoadedEntry {
  /** With all that it imports. */
  totalTokens: number;
  imports: ContextNode[];
}

export interface DeferredEntry extends FileName {
  reason: string;
  shadowedBy?: string;
}

export interface ListingSummary {
  title: string;
  entries: (FileName & { name: string; tokens: number })[];
  /** Of what is sent, which the budget limits; `characters` counts the entries in full. */
  tokens: number;
  characters: number;
  /** In characters. */
  budget: number | null;
}

export interface ContextSummary {
  /** In load order. */
  loaded: LoadedEntry[];
  /** The same files, each under the one that imports it. */
  tree: ContextNode[];
  onDemand: DeferredEntry[];
  skipped: DeferredEntry[];
  listings: ListingSummary[];
  /** `start` counts the files of the start-up, and `file` those that the request's file adds. */
  totals: { start: number; file: number; listings: number; all: number };
}

function sum(entries: readonly { tokens: number }[]): number {
  return entries.reduce((total, { tokens }) => total + tokens, 0);
}

/** A file whose importer is not loaded before it stands at the top. */
function treeOf(loaded: readonly LoadedEntry[]): ContextNode[] {
  const tops: ContextNode[] = [];
  const nodes = new Map<string, ContextNode>();
  for (const entry of loaded) {
    const node = { ...entry, totalTokens: entry.tokens, imports: [] };
    const parent = entry.via === null ? undefined : nodes.get(entry.via);
    (parent?.trigger === entry.trigger ? parent.imports : tops).push(node);
    nodes.set(entry.file, node);
  }
  for (const node of [...nodes.values()].reverse()) {
    for (const imported of node.imports) node.totalTokens += imported.totalTokens;
  }
  return tops;
}

/** Views ask after every edit, and all entries but one are then as they were. */
function entryTokens(project: Project, path: string, text: string): number {
  const last = project.memo.get(`entry-tokens:${path}`, () => ({ text: '', tokens: 0 }));
  if (last.text !== text) Object.assign(last, { text, tokens: estimateTokens(text) });
  return last.tokens;
}

function summariseListing(project: Project, { title, entries, budget }: Listing): ListingSummary {
  const sized = entries.map(({ path, name, text }) => ({
    path,
    file: project.display(path),
    name,
    tokens: entryTokens(project, path, text),
  }));
  const characters = entries.reduce((total, { text }) => total + text.length, 0);
  // Past its budget a runtime shortens the entries, at most down to their names.
  const shortest = entries.reduce((total, { name }) => total + name.length, 0);
  const share = budget !== undefined && characters > budget ? Math.max(budget, shortest) / characters : 1;
  return { title, entries: sized, tokens: Math.round(sum(sized) * share), characters, budget: budget ?? null };
}

export function summariseContext(project: Project, context: RuntimeContext): ContextSummary {
  const loaded = context.loaded.map(({ path, via, text, trigger }): LoadedEntry => {
    const line = via && project.files.document(via.path)?.lines.positionAt(via.range.start).line;
    return {
      file: project.display(path),
      path,
      via: via ? project.display(via.path) : null,
      viaLine: line === undefined ? null : line + 1,
      trigger,
      tokens: estimateTokens(text),
    };
  });
  const deferred = ({ path, reason, shadowedBy }: DeferredFile): DeferredEntry => ({
    file: project.display(path),
    path,
    reason,
    ...(shadowedBy && { shadowedBy: project.display(shadowedBy) }),
  });
  const listings = context.listings.map((listing) => summariseListing(project, listing));
  const start = sum(loaded.filter(({ trigger }) => trigger === 'start'));
  return {
    loaded,
    tree: treeOf(loaded),
    onDemand: context.onDemand.map(deferred),
    skipped: context.skipped.map(deferred),
    listings,
    totals: { start, file: sum(loaded) - start, listings: sum(listings), all: sum(loaded) + sum(listings) },
  };
}
