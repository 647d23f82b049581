import { describe, expect, it } from 'vitest';
import { convertAway, json } from './support';

const server = { command: 'uvx', args: ['git-server', '${workspaceFolder}/src'], env: { CACHE: '${userHome}/.cache' } };
const SOURCES = {
  copilot: { '.vscode/mcp.json': json({ servers: { git: server } }) },
  cursor: { '.cursor/mcp.json': json({ mcpServers: { git: server } }) },
};

describe.each(Object.entries(SOURCES))("an editor's variables in a server of %s", (from, project) => {
  it.each(['claude-code', 'codex', 'gemini-cli', 'copilot', 'opencode', 'openclaw'])('get a value in %s', (to) => {
    const { files, losses } = convertAway(project, to, { from });
    const text = Object.values(files).join();
    expect(text).toContain('./src');
    expect(text).toMatch(/HOME\}\/\.cache/);
    expect(text).not.toMatch(/workspaceFolder|userHome/);
    expect(losses.map(({ message }) => message)).toContainEqual(expect.stringContaining('not set workspaceFolder'));
  });

  it('stay in Cursor', () => {
    const { files, losses } = convertAway(project, 'cursor', { from });
    expect(JSON.parse(files['.cursor/mcp.json']).mcpServers.git).toMatchObject(server);
    expect(losses).toEqual([]);
  });
});

it("makes a server's folder relative", () => {
  const project = {
    '.vscode/mcp.json': json({ servers: { git: { command: 'git-server', cwd: '${workspaceFolder}/api' } } }),
  };
  expect(convertAway(project, 'codex').files['.codex/config.toml']).toContain('cwd = "./api"');
});
