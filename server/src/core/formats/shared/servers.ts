// MCP servers that a settings file lists by name.

import type { AgentFile } from '../../project/agent-file';
import type { Declaration } from '../../project/symbols';
import { type DataNode, entriesOf, type MapEntry } from '../../syntax/tree';
import { namedByKeys } from './names';
import { traitsOf } from './rules/traits';

function serverTable(file: AgentFile): DataNode | undefined {
  const { servers } = traitsOf(file.kind);
  return servers && file.node(servers.key);
}

export function serversOf(file: AgentFile): MapEntry[] {
  return entriesOf(serverTable(file));
}

export function serverDeclarations(file: AgentFile): Declaration[] {
  return namedByKeys(file, 'mcp-server', serverTable(file));
}
