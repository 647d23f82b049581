// The hooks of a file, wherever Claude Code takes them from.
import type { AgentFile } from '../../../project/agent-file';
import { isWellFormed } from '../../../rules/schema-faults';
import { entriesOf, isString, itemsOf, type MapNode, nodeAt, type StringNode, stringAt } from '../../../syntax/tree';
import { isEvent } from './events';

export const HOOK_KINDS = [
  'claude-code/settings',
  'claude-code/plugin-hooks',
  'claude-code/plugin',
  'claude-code/skill',
  'claude-code/command',
  'claude-code/subagent',
];

export interface HookGroup {
  event: string;
  node: MapNode;
  matcher: StringNode | undefined;
  handlers: MapNode[];
}

export interface Hook {
  group: HookGroup;
  node: MapNode;
  type: string | undefined;
}

function readGroups(file: AgentFile): HookGroup[] {
  const events = entriesOf(file.node('hooks'));
  const isIgnored = file.kind.id === 'claude-code/subagent' && file.place.scope === 'plugin';
  if (events.length === 0 || isIgnored || !isWellFormed(file)) return [];
  return events
    .filter(({ key }) => isEvent(key))
    .flatMap(({ key: event, value }) =>
      itemsOf(value).flatMap((node) => {
        if (node.type !== 'map') return [];
        const handlers = itemsOf(nodeAt(node, 'hooks')).filter((handler) => handler.type === 'map');
        return { event, node, matcher: stringNode(node, 'matcher'), handlers };
      }),
    );
}

export function stringNode(map: MapNode, key: string): StringNode | undefined {
  const node = nodeAt(map, key);
  return isString(node) ? node : undefined;
}

export function hookGroups(file: AgentFile): HookGroup[] {
  return file.derive(readGroups);
}

export function hooksIn(file: AgentFile): Hook[] {
  return hookGroups(file).flatMap((group) =>
    group.handlers.map((node) => ({ group, node, type: stringAt(node, 'type') })),
  );
}
