import type { ContextNode, ContextSummary, DeferredEntry, ListingSummary } from '../../core/features/context-summary';
import { count, figure } from '../../core/words';
import { paint, plain } from '../terminal';

const BAR_WIDTH = 20;
const MAX_NAME_WIDTH = 68;
const MAX_DEFERRED = 15;

interface Row {
  label: string;
  tokens: number;
  note?: string;
}

function oneLine(text: string): string {
  return plain(text).replace(/\s+/g, ' ');
}

function bar(share: number): string {
  const filled = share > 0 ? Math.min(BAR_WIDTH, Math.max(1, Math.round(share * BAR_WIDTH))) : 0;
  return paint('cyan', '█'.repeat(filled)) + paint('dim', '░'.repeat(BAR_WIDTH - filled));
}

function treeRows(nodes: readonly ContextNode[], indent?: string): Row[] {
  return nodes.flatMap(({ file, tokens, via, imports }, index) => {
    const isLast = index === nodes.length - 1;
    const branch = indent === undefined ? '' : `${indent}${isLast ? '└─' : '├─'} `;
    const note = indent === undefined && via ? `imported by ${oneLine(via)}` : undefined;
    const below = indent === undefined ? '' : `${indent}${isLast ? '  ' : '│ '} `;
    return [{ label: branch + oneLine(file), tokens, note }, ...treeRows(imports, below)];
  });
}

function listingRow({ title, entries, tokens, characters, budget }: ListingSummary): Row {
  const use = budget ? `${figure(characters)} of ${count(budget, 'character')}` : undefined;
  const note = budget && characters > budget ? paint('yellow', `${use}, over budget`) : use;
  return { label: `${oneLine(title)} (${figure(entries.length)})`, tokens, note };
}

function deferredSection(title: string, entries: readonly DeferredEntry[], showsAll: boolean): string[] {
  if (entries.length === 0) return [];
  const shown = showsAll ? entries : entries.slice(0, MAX_DEFERRED);
  const lines = shown.map(({ file, reason }) => `  ${oneLine(file)}  ${paint('dim', oneLine(reason))}`);
  if (shown.length < entries.length)
    lines.push(`  and ${figure(entries.length - shown.length)} more (--all lists them)`);
  return [[paint('bold', title), ...lines].join('\n')];
}

export interface ContextReportOptions {
  runtime: string;
  /** The file worked on, as it is shown. */
  file: string | undefined;
  showsAll: boolean;
}

export function contextReport(summary: ContextSummary, { runtime, file, showsAll }: ContextReportOptions): string {
  const { tree, totals } = summary;
  const rowsOf = (trigger: ContextNode['trigger']): Row[] => treeRows(tree.filter((node) => node.trigger === trigger));
  const groups: [string, Row[]][] = [[`${runtime} loads at start-up`, rowsOf('start')]];
  if (file) groups.push([`Working on ${oneLine(file)} adds`, rowsOf('file')]);
  const listings = summary.listings.filter(({ entries }) => entries.length > 0);
  if (listings.length > 0) groups.push(['Listed by name and description', listings.map(listingRow)]);

  const longest = groups.flatMap(([, rows]) => rows).reduce((most, { label }) => Math.max(most, label.length), 0);
  const line = ({ label, tokens, note }: Row): string => {
    const share = tokens / (totals.all || 1);
    const size = `~${figure(tokens)}`.padStart(figure(totals.all).length + 1);
    const percent = `${Math.round(share * 100)}%`.padStart(4);
    return `  ${label.padEnd(Math.min(longest, MAX_NAME_WIDTH))}  ${size}  ${bar(share)} ${percent}${note ? `  ${note}` : ''}`;
  };
  return [
    ...groups.map(([title, rows]) =>
      [paint('bold', title), ...(rows.length > 0 ? rows.map(line) : ['  nothing'])].join('\n'),
    ),
    ...deferredSection('On demand', summary.onDemand, showsAll),
    ...deferredSection('Not loaded', summary.skipped, showsAll),
    `~${count(totals.all, 'token')} in all. Token counts are estimates, and leave out the runtime's own prompt and tools.`,
  ].join('\n\n');
}
