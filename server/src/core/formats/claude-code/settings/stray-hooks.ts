// Claude Code applies nothing from a file that seems to hold a guarding hook which it cannot load.
import { type DataNode, entriesOf, itemsOf, type MapEntry, type MapNode, nodeAt } from '../../../syntax/tree';
import { isEvent, isGuardingEvent } from '../hooks/events';

export interface StrayHook {
  map: MapNode;
  entry: MapEntry;
}

function hasContent(node: DataNode): boolean {
  return node.type === 'list' ? node.items.length > 0 : node.type === 'map' || node.value !== null;
}

function holdsGroups(node: DataNode): boolean {
  return itemsOf(node).some((group) => itemsOf(nodeAt(group, 'hooks')).some((handler) => nodeAt(handler, 'type')));
}

function searchEntry(map: MapNode, entry: MapEntry, isInHooks: boolean): StrayHook[] {
  const isStray = isGuardingEvent(entry.key)
    ? hasContent(entry.value)
    : !isInHooks && holdsGroups(entry.value) && !isEvent(entry.key);
  return isStray ? [{ map, entry }] : search(entry.value, isInHooks);
}

function search(node: DataNode, isInHooks: boolean): StrayHook[] {
  if (node.type !== 'map') return itemsOf(node).flatMap((item) => search(item, isInHooks));
  return entriesOf(node).flatMap((entry) => searchEntry(node, entry, isInHooks));
}

/** The entries of a settings file that void it by standing in the wrong place. */
export function strayHooks(root: DataNode | undefined): StrayHook[] {
  if (root?.type !== 'map') return [];
  const holdsMaps = (node: DataNode): boolean => itemsOf(node).some(({ type }) => type === 'map');
  return entriesOf(root).flatMap((entry): StrayHook[] => {
    const { key, value } = entry;
    if (key === 'env') return [];
    if (key !== 'hooks') return searchEntry(root, entry, false);
    if (value.type !== 'map') return holdsMaps(value) ? [{ map: root, entry }] : [];
    return entriesOf(value).flatMap((event) =>
      event.key === 'hooks' && holdsMaps(event.value) ? { map: value, entry: event } : search(event.value, true),
    );
  });
}
