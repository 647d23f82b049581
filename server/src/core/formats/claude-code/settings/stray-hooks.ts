// Claude Code applies nothing from a file that seems to hold a guarding hook which it cannot load.
import { loadSchema } from '../../../schema/schema';
import { type DataNode, entriesOf, itemsOf, type MapEntry, type MapNode, nodeAt } from '../../../syntax/tree';
import { isEvent, isGuardingEvent } from '../hooks/events';

export interface StrayHook {
  map: MapNode;
  entry: MapEntry;
}

/** Claude Code looks at least this far down. */
const SEARCHED_DEPTH = 4;

function hasContent(node: DataNode): boolean {
  return node.type === 'list' ? node.items.length > 0 : node.type === 'map' || node.value !== null;
}

function holdsGroups(node: DataNode): boolean {
  return itemsOf(node).some((group) => itemsOf(nodeAt(group, 'hooks')).some((handler) => nodeAt(handler, 'type')));
}

/** `isUnderEvent` is set where hook groups are expected, so that only a guarding event's name is out of place. */
function searchEntry(map: MapNode, entry: MapEntry, depth: number, isUnderEvent: boolean): StrayHook[] {
  const { key, value } = entry;
  const looksLikeHooks = key === 'hooks' ? itemsOf(value).length > 0 : holdsGroups(value) && !isEvent(key);
  if (isGuardingEvent(key) ? hasContent(value) : looksLikeHooks && !isUnderEvent) return [{ map, entry }];
  return search(value, depth + 1, isUnderEvent || isEvent(key));
}

function search(node: DataNode, depth: number, isUnderEvent: boolean): StrayHook[] {
  if (depth > SEARCHED_DEPTH) return [];
  if (node.type !== 'map') return itemsOf(node).flatMap((item) => search(item, depth + 1, isUnderEvent));
  return entriesOf(node).flatMap((entry) => searchEntry(node, entry, depth, isUnderEvent));
}

function holdsMaps(node: DataNode): boolean {
  return itemsOf(node).some(({ type }) => type === 'map');
}

/** Most known keys hold the user's own names, which may be anything. */
function holdsUserNames(key: string): boolean {
  const known = loadSchema('claude-code/settings').schema.properties ?? {};
  return key === 'mcpServers' || (key !== 'permissions' && Object.hasOwn(known, key));
}

/** The entries of a settings file that void it by standing in the wrong place. */
export function strayHooks(root: DataNode | undefined): StrayHook[] {
  if (root?.type !== 'map') return [];
  return entriesOf(root).flatMap((entry): StrayHook[] => {
    const { key, value } = entry;
    if (key !== 'hooks') return holdsUserNames(key) ? [] : searchEntry(root, entry, 0, false);
    if (value.type !== 'map') return holdsMaps(value) ? [{ map: root, entry }] : [];
    return entriesOf(value).flatMap((event) => {
      if (event.key === 'hooks' && itemsOf(event.value).length > 0) return { map: value, entry: event };
      return search(event.value, 2, isEvent(event.key) || event.value.type === 'list');
    });
  });
}
