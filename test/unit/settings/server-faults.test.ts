import { describe } from 'vitest';
import { flags, json, lines, tolerates } from '../../support/verdicts';

describe('MCP servers', () => {
  lines('the server', (line) => ({ '.mcp.json': `{\n  "mcpServers": {\n    ${line}\n  }\n}\n` }), {
    flagged: [
      '"a": { "command": "x", "args": [3] }',
      '"a": { "command": "x", "env": { "PORT": 3 } }',
      '"workspace": { "command": "x" }',
      '"a": { "type": "http" }',
      '"a": { "args": ["x"] }',
      '"a": { "command": ["npx", "x"] }',
      '"a": { "command": "x", "args": "-y" }',
      '"a": { "command": "~/bin/x" }',
      '"a": { "command": "x", "args": ["${A-b}"] }',
      '"a": { "command": "x", "env": { "A": "${input:a}" } }',
      '"a": { "command": "x", "args": ["${workspaceFolder}"] }',
      '"a": { "command": "node", "args": ["${CLAUDE_PROJECT_DIR}/a.js"] }',
      '"a": { "type": "http", "url": "https://a.test", "headers": { "A": "Bearer $TOKEN" } }',
      '"a": { "command": "x" },',
    ],
    accepted: [
      '"a": { "type": "streamable-http", "url": "https://a.test" }',
      '"a": { "type": "http", "url": "${URL:-https://a.test}/mcp" }',
      '"a": { "type": "stdio", "command": "${BIN}", "env": { "A": "${A:-}" } }',
      '"a": { "type": "ws", "url": "wss://a.test" }',
      '"a": { "command": "sh", "args": ["-c", "x $HOME"] }',
      '"a": { "command": "/Applications/My App/bin/x" }',
    ],
    tolerated: ['"a": { "type": "sse", "url": "https://a.test" }', '"a": { "command": "x", "description": "A" }'],
  });
  const servers = { a: { command: 'x' } };
  flags('servers as the top key', { '.mcp.json': json({ servers }) }, 'servers');
  flags('a bare map', { '.mcp.json': json(servers) }, '"a"');
  for (const path of ['.claude/.mcp.json', '.claude/mcp.json'])
    flags(path, { [path]: json({ mcpServers: servers }) }, '{');
  tolerates('a byte-order mark', { '.mcp.json': `\uFEFF${json({ mcpServers: servers })}` });
});
