import type { Assistant } from '../../../features/assistant';
import type { AgentFile } from '../../../project/agent-file';
import type { NameReference, Reference, SymbolKind } from '../../../project/symbols';
import { entriesOf, isString, itemsOf, rangeInString, type StringNode, stringsOf } from '../../../syntax/tree';
import { span } from '../../../text';
import { scriptReference } from '../hooks/commands';
import { settingScripts } from './scripts';

function references(file: AgentFile): Reference[] {
  // Any of these names may come from the user's own files, a plugin or Claude Code itself.
  const named = (node: StringNode, symbols: SymbolKind[], end?: number): NameReference => ({
    type: 'name',
    range: rangeInString(file.text, node, 0, end),
    name: node.value.slice(0, end),
    symbols,
    mayBeExternal: true,
  });
  const value = (key: string): StringNode[] => [file.node(key)].filter(isString);
  const items = (key: string): StringNode[] => stringsOf(file.node(key));
  const keys = (key: string): StringNode[] =>
    entriesOf(file.node(key)).map(({ key, keyRange }) => ({
      type: 'scalar',
      style: 'quoted',
      value: key,
      ...span(keyRange.start, keyRange.end),
    }));
  const servers = [
    ...items('enabledMcpjsonServers'),
    ...items('disabledMcpjsonServers'),
    ...['allowedMcpServers', 'deniedMcpServers'].flatMap((key) =>
      itemsOf(file.node(key))
        .map((_, index) => file.node(key, index, 'serverName'))
        .filter(isString),
    ),
  ];
  const plugins = [...keys('enabledPlugins'), ...keys('pluginConfigs')].filter(({ value }) => value.indexOf('@') > 0);
  return [
    ...file.derive(settingScripts).flatMap((script) => scriptReference(file, script)),
    ...servers.map((node) => named(node, ['mcp-server'])),
    ...value('agent').map((node) => named(node, ['subagent'])),
    ...value('outputStyle').map((node) => named(node, ['output-style'])),
    ...keys('skillOverrides').map((node) => named(node, ['skill', 'command'])),
    ...plugins.map((node) => named(node, ['plugin'], node.value.indexOf('@'))),
  ];
}

export const settingsReferences: Assistant = { kinds: ['claude-code/settings'], references };
