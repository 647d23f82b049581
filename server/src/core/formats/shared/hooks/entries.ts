import { type DataNode, entriesOf, isString, itemsOf, nodeAt, type StringNode } from '../../../syntax/tree';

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
  return entriesOf(hooks).flatMap(({ key: event, value }) =>
    itemsOf(value).flatMap((item) => {
      const matcher = nodeAt(item, 'matcher');
      const nested = nodeAt(item, 'hooks');
      return (nested ? itemsOf(nested) : [item]).map((node) => ({
        event,
        node,
        matcher: isString(matcher) ? matcher : undefined,
        commands: COMMAND_KEYS.map((key) => nodeAt(node, key)).filter(isString),
      }));
    }),
  );
}
