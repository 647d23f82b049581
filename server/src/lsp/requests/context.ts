// The Context view, the status bar's total, the effective context and the picture.
import { Refusal } from '../../core/errors';
import {
  type ContextSummary,
  type DeferredEntry,
  type ListingSummary,
  type ContextNode as LoadedNode,
  summariseContext,
} from '../../core/features/context-summary';
import { buildGraph } from '../../core/features/graph';
import { drawPicture } from '../../core/features/picture';
import type { Format } from '../../core/formats/format';
import { isInside } from '../../core/paths';
import type { RuntimeContext } from '../../core/project/context';
import type { Project } from '../../core/project/project';
import { count } from '../../core/words';
import { LinkedTextBuilder } from '../linked-text';
import type { ContextNode, Focus, LinkedText, PictureView } from '../protocol';
import type { Session } from '../session';
import { toUri } from '../translate';
import { answer, focusedIfAny } from './answer';

const MAX_BARS = 12;

interface Loaded {
  project: Project;
  format: Format;
  file: string | undefined;
  context: RuntimeContext;
  summary: ContextSummary;
}

function load(session: Session, focus: Focus): Loaded | undefined {
  const { project, path } = focusedIfAny(session, focus) ?? {};
  if (!project || !path) return undefined;
  const able = project.formats.filter(({ context }) => context);
  const format = able.find(({ id }) => id === focus.runtime) ?? able.find(({ id }) => project.uses(id)) ?? able[0];
  const file = isInside(project.root, path) && path !== project.root ? path : undefined;
  const context = format?.context?.(project, { folder: project.root, file });
  return format && context && { project, format, file, context, summary: summariseContext(project, context) };
}

function required(loaded: Loaded | undefined): Loaded {
  if (!loaded) throw new Refusal('Open a folder or an agent file first.');
  return loaded;
}

function estimate(tokens: number): string {
  return `~${count(tokens, 'token')}`;
}

function loadedNode({ file, path, via, tokens, totalTokens, imports }: LoadedNode): ContextNode {
  const detail = imports.length > 0 ? `${estimate(tokens)}, ${estimate(totalTokens)} with imports` : estimate(tokens);
  return {
    label: file,
    detail,
    icon: via ? 'import' : 'file',
    uri: toUri(path),
    isOpen: true,
    children: imports.map(loadedNode),
  };
}

function listingNode({ title, entries, tokens, characters, budget }: ListingSummary): ContextNode {
  const share = budget ? `, ${Math.round((100 * characters) / budget)}% of the budget` : '';
  return {
    label: title,
    detail: `${entries.length} listed, ${estimate(tokens)}${share}`,
    icon: budget && characters > budget ? 'over-budget' : 'listing',
    children: entries.map((entry) => ({
      label: entry.name,
      detail: estimate(entry.tokens),
      icon: 'file',
      uri: toUri(entry.path),
      children: [],
    })),
  };
}

function deferredNodes(entries: readonly DeferredEntry[], icon: ContextNode['icon']): ContextNode[] {
  return entries.map(({ file, path, reason }) => ({
    label: file,
    detail: reason,
    icon,
    uri: toUri(path),
    children: [],
  }));
}

function contextNodes({ project, file, summary }: Loaded): ContextNode[] {
  const { tree, totals, listings, onDemand, skipped } = summary;
  const loadedBy = (trigger: LoadedNode['trigger']): ContextNode[] =>
    tree.filter((node) => node.trigger === trigger).map(loadedNode);
  const group = (label: string, detail: string, children: ContextNode[], isOpen: boolean): ContextNode => ({
    label,
    detail,
    icon: 'group',
    isOpen,
    children,
  });
  return [
    group(
      'At start-up',
      estimate(totals.start + totals.listings),
      [...loadedBy('start'), ...listings.filter(({ entries }) => entries.length > 0).map(listingNode)],
      true,
    ),
    group(`With ${project.display(file ?? project.root)}`, estimate(totals.file), loadedBy('file'), true),
    group('On demand', count(onDemand.length, 'file'), deferredNodes(onDemand, 'deferred'), false),
    group('Never loaded', count(skipped.length, 'file'), deferredNodes(skipped, 'skipped'), false),
  ].filter(({ children }) => children.length > 0);
}

function contextText({ project, format, file, context, summary }: Loaded): LinkedText {
  const text = new LinkedTextBuilder(project);
  const when = file ? [' while it works on ', { path: file }] : [' at start-up'];
  text.line(
    `<!-- What ${format.name} sends from your files`,
    ...when,
    `: an estimated ${count(summary.totals.all, 'token')}. -->`,
  );
  for (const [index, { path, via, text: content }] of context.loaded.entries()) {
    const origin = via ? [', imported by ', { path: via.path, offset: via.range.start }] : [];
    text
      .line()
      .line('<!-- ', { path }, ...origin, `, ${estimate(summary.loaded[index]?.tokens ?? 0)} -->`)
      .line();
    text.block(project.mayShow(path) ? content : '(This file lies outside the workspace and is not shown.)');
  }
  for (const { title, entries } of context.listings.filter((listing) => listing.entries.length > 0)) {
    text.line().line(`<!-- ${title} -->`).line();
    for (const entry of entries)
      text.line(project.mayShow(entry.path) ? entry.text : entry.name, ' <!-- ', { path: entry.path }, ' -->');
  }
  return text.build();
}

function picture({ project, format, file, summary }: Loaded): PictureView {
  const drawn = drawPicture(buildGraph(project), file && project.files.unlinked(file));
  const all = [
    ...summary.loaded
      .filter(({ trigger }) => trigger === 'start')
      .map(({ file: label, tokens, path }) => ({ label, tokens, uri: toUri(path) })),
    ...summary.listings.filter(({ tokens }) => tokens > 0).map(({ title: label, tokens }) => ({ label, tokens })),
  ].sort((a, b) => b.tokens - a.tokens);
  const rest = all.splice(MAX_BARS);
  if (rest.length > 0)
    all.push({ label: `${rest.length} more`, tokens: rest.reduce((total, { tokens }) => total + tokens, 0) });
  return { ...drawn, runtime: format.name, bars: all, uris: drawn.nodes.map(({ path }) => toUri(path)) };
}

export function answerContext(session: Session): void {
  const totalOf = ({ format, summary }: Loaded): { runtime: string; startTokens: number } => ({
    runtime: format.name,
    startTokens: summary.totals.start + summary.totals.listings,
  });
  answer(session, 'agentwright/context', (focus) => {
    const loaded = load(session, focus);
    return loaded ? { ...totalOf(loaded), nodes: contextNodes(loaded) } : null;
  });
  answer(session, 'agentwright/startTokens', (focus) => {
    const loaded = load(session, focus);
    return loaded ? totalOf(loaded) : null;
  });
  answer(session, 'agentwright/contextText', (focus) => contextText(required(load(session, focus))));
  answer(session, 'agentwright/picture', (focus) => picture(required(load(session, focus))));
}
