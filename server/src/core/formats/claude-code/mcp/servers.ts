import type { AgentFile } from '../../../project/agent-file';
import { entriesOf, type MapEntry, type MapNode } from '../../../syntax/tree';

export const MCP_KINDS = ['claude-code/mcp', 'claude-code/plugin-mcp'];

export type Server = MapEntry & { value: MapNode };

/** The entries of an MCP file that describe servers. Only a plugin may leave out the `mcpServers` wrapper. */
export function serversIn(file: AgentFile): Server[] {
  const map = file.node('mcpServers') ?? (file.kind.id === 'claude-code/plugin-mcp' ? file.data.root : undefined);
  return entriesOf(map).filter((entry): entry is Server => entry.value.type === 'map');
}
