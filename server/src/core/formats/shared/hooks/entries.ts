import { type DataNode, isString, nodeAt, type StringNode } from '../../../syntax/tree';
import { groupsIn } from './groups';

/** One hook of a `hooks` map, whether it is written flat or nested as in Claude Code. */
export interface HookEntry {
  event: string;
  node: DataNode;
  matcher: StringNode | undefined;
  /** One for each system that the hook has a command for. */
  commands: StringNode[];
}

const COMMAND_KEYS = ['command', 'bash', 'powershell', 'linux', 'osx', 'windows', 'exec'];

export function hookEntries(hooks: DataNode | undefined): HookEntry[] {
  return groupsIn(hooks).flatMap(({ event, node: item, matcher, handlers }) =>
    (nodeAt(item, 'hooks') ? handlers : [item]).map((node) => ({
      event,
      node,
      matcher,
      commands: COMMAND_KEYS.map((key) => nodeAt(node, key)).filter(isString),
    })),
  );
}
