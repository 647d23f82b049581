import type { AgentFile } from '../project/agent-file';
import { entryRange } from '../syntax/edits';
import { headings } from '../syntax/markdown';
import { type DataNode, stringAt } from '../syntax/tree';
import { type Range, span } from '../text';

export interface OutlineItem {
  name: string;
  detail?: string;
  kind: 'key' | 'item' | 'heading';
  range: Range;
  /** What is selected on a jump. */
  focus: Range;
  children: OutlineItem[];
}

function dataItems(node: DataNode | undefined): OutlineItem[] {
  if (node?.type === 'map') {
    return node.entries.map((entry) => ({
      name: entry.key.trim() || '""',
      detail: entry.value.type === 'scalar' ? String(entry.value.value ?? '').slice(0, 60) : undefined,
      kind: 'key',
      range: entryRange(entry),
      focus: entry.keyRange,
      children: dataItems(entry.value),
    }));
  }
  if (node?.type !== 'list') return [];
  return node.items.map((item, index) => {
    const name = item.type === 'scalar' ? String(item.value ?? '') : (stringAt(item, 'name') ?? '');
    const range = span(item.start, item.end);
    return {
      name: name.trim().slice(0, 100) || String(index + 1),
      kind: 'item',
      range,
      focus: range,
      children: dataItems(item),
    };
  });
}

/** The data's keys, then the body's headings. */
export function outline({ document, data }: AgentFile): OutlineItem[] {
  const top = dataItems(data.root);
  const open: OutlineItem[] = [];
  for (const { title, range, section } of headings(document, data.bodyStart)) {
    const item: OutlineItem = { name: title || '#', kind: 'heading', range: section, focus: range, children: [] };
    while ((open.at(-1)?.range.end ?? Infinity) <= range.start) open.pop();
    (open.at(-1)?.children ?? top).push(item);
    open.push(item);
  }
  return top;
}
