// Hooks in the nested shape that several runtimes share: events, then groups with a matcher, then handlers.

import type { AgentFile } from '../../../project/agent-file';
import { type DataNode, entriesOf, isString, itemsOf, nodeAt, type StringNode } from '../../../syntax/tree';

export interface HookGroup {
  event: string;
  node: DataNode;
  matcher: StringNode | undefined;
  handlers: DataNode[];
}

/** `hooks` is the map of events. */
export function groupsIn(hooks: DataNode | undefined): HookGroup[] {
  return entriesOf(hooks).flatMap(({ key, value }) =>
    itemsOf(value).map((group) => {
      const matcher = nodeAt(group, 'matcher');
      return {
        event: key,
        node: group,
        matcher: isString(matcher) ? matcher : undefined,
        handlers: itemsOf(nodeAt(group, 'hooks')),
      };
    }),
  );
}

export function hookGroups(file: AgentFile): HookGroup[] {
  return groupsIn(file.node('hooks'));
}

export function commandsOf(groups: readonly HookGroup[]): StringNode[] {
  return groups.flatMap(({ handlers }) => handlers.map((handler) => nodeAt(handler, 'command')).filter(isString));
}

/** The plain words among a matcher's alternatives, each with its offset; none if it is a more intricate expression. */
export function matcherWords(matcher: string): { word: string; at: number }[] {
  if (!/^\^?\(?[\w|-]+\)?\$?$/.test(matcher)) return [];
  return [...matcher.matchAll(/[\w-]+/g)].map((match) => ({ word: match[0], at: match.index }));
}
