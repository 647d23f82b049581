// Minimal stdio MCP server. Records how it was started, offers a few tools that do nothing.
import fs from 'node:fs';
import readline from 'node:readline';

export const TOOLS = ['t', 'get_issue', 'get_user', 'create_issue', 'delete_repo', 'query'];

export function answer(msg) {
  if (msg.id === undefined) return null;
  const results = {
    initialize: {
      protocolVersion: msg.params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: 'stub', version: '1' },
    },
    'tools/list': {
      tools: TOOLS.map((name) => ({
        name,
        description: name,
        inputSchema: { type: 'object', properties: { repo: { type: 'string' } } },
      })),
    },
    'tools/call': { content: [{ type: 'text', text: 'stub ran' }] },
  };
  const result = results[msg.method];
  return {
    jsonrpc: '2.0',
    id: msg.id,
    ...(result ? { result } : { error: { code: -32601, message: 'unknown method' } }),
  };
}

if (process.argv[2] === '--serve') {
  const env = Object.fromEntries(Object.entries(process.env).filter(([k]) => /^(DEMO|API)_/.test(k)));
  fs.appendFileSync(process.argv[3], `mcp ${JSON.stringify({ args: process.argv.slice(4), env })}\n`);
  readline.createInterface({ input: process.stdin }).on('line', (line) => {
    const reply = answer(JSON.parse(line));
    if (reply) console.log(JSON.stringify(reply));
  });
}
