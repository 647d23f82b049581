import { expect, it } from 'vitest';
import { convert, json, markdown } from './support';

it('reports an MCP server whose name another has in Codex, and keeps that other', () => {
  const mcpServers = { team_db: { command: 'first' }, 'team.db': { command: 'second' } };
  const { files, losses } = convert({ '.mcp.json': json({ mcpServers }) }, 'codex');
  expect(files['.codex/config.toml']).toBe('[mcp_servers.team_db]\ncommand = "first"\n');
  expect(losses).toMatchObject([{ kind: 'dropped', message: expect.stringContaining('"team.db"') }]);
});

it("reports a Gemini CLI tool that is named like a part of JavaScript's objects", () => {
  const agent = markdown('name: scout\ndescription: Finds files.\ntools: [read_file, constructor]');
  const { losses } = convert({ '.gemini/agents/scout.md': agent }, 'claude-code');
  expect(losses).toMatchObject([{ kind: 'narrowed', message: expect.stringContaining('"constructor"') }]);
});
