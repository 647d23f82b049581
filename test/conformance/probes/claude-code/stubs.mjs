// Programs that do nothing, put first on the PATH, so that an allowed call or a hook has no effect.
import { fileURLToPath } from 'node:url';

const SILENT =
  'npm npmx pnpm yarn git gh docker rm rmdir curl wget make python python3 pytest cargo go lsof kubectl terraform aws sudo watch tsc prettier eslint chmod mytool';
const MCP_STUB = fileURLToPath(new URL('mcp-stub.mjs', import.meta.url));

/** `notify` and the MCP servers (`npx`, `demo-mcp`) record how they were started. Returns a reader of that record. */
export function addStubs(box) {
  const log = `${box.base}/ran.log`;
  const server = `exec '${process.execPath}' '${MCP_STUB}' --serve '${log}' "$@"`;
  const scripts = {
    ...Object.fromEntries(SILENT.split(' ').map((name) => [name, `echo "stub ${name} $*"`])),
    notify: `echo "notify $*" >> '${log}'`,
    npx: server,
    'demo-mcp': server,
  };
  for (const [name, line] of Object.entries(scripts)) box.put({ [`${box.bin}/${name}`]: `#!/bin/sh\n${line}\n` });
  return () => box.read(log).split('\n').filter(Boolean);
}
