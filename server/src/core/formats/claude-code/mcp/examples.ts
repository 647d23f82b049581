import type { ExampleFiles } from '../../../rules/rule';

/** An MCP file with one server, for the rules' pages. */
export function withServer(server: object, name = 'docs'): ExampleFiles {
  return { '.mcp.json': `${JSON.stringify({ mcpServers: { [name]: server } }, null, 2)}\n` };
}
