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

/** The parts of `mcp__SERVER__TOOL`, as Claude Code names an MCP tool. Without a tool it stands for all, `*`. */
export function splitMcpName(name: string): { server: string; tool: string } | undefined {
  const [prefix, server, ...tool] = name.split('__');
  return prefix === 'mcp' && server ? { server, tool: tool.join('__') || '*' } : undefined;
}
