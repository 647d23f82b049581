// The hooks of a file, wherever Claude Code takes them from.
import type { AgentFile } from '../../../project/agent-file';
import { isWellFormed } from '../../../rules/schema-faults';
import { isString, type MapNode, nodeAt, type StringNode, stringAt } from '../../../syntax/tree';
import { groupsIn, type HookGroup as WrittenGroup } from '../../shared/hooks/groups';
import { isEvent } from './events';

export const HOOK_KINDS = [
  'claude-code/settings',
  'claude-code/plugin-hooks',
  'claude-code/plugin',
  'claude-code/skill',
  'claude-code/command',
  'claude-code/subagent',
];

export interface HookGroup extends WrittenGroup {
  node: MapNode;
  handlers: MapNode[];
}

export interface Hook {
  group: HookGroup;
  node: MapNode;
  type: string | undefined;
}

function readGroups(file: AgentFile): HookGroup[] {
  const groups = groupsIn(file.node('hooks'));
  const isIgnored = file.kind.id === 'claude-code/subagent' && file.place.scope === 'plugin';
  if (groups.length === 0 || isIgnored || !isWellFormed(file)) return [];
  return groups.flatMap(({ event, node, matcher, handlers }) =>
    isEvent(event) && node.type === 'map'
      ? { event, node, matcher, handlers: handlers.filter((handler) => handler.type === 'map') }
      : [],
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
