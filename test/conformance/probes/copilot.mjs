import fs from 'node:fs';
import os from 'node:os';
import { withModel } from '../support/mock.mjs';
import { captures } from '../support/text.mjs';

const CACHE = `${os.tmpdir()}/copilot-cache`;
let firstRun;

export async function run(box, args, reply) {
  // It unpacks itself into the cache folder, which the runs share. The first one does so alone.
  const env = { COPILOT_OFFLINE: 'true', COPILOT_MODEL: 'mock', XDG_CACHE_HOME: CACHE };
  const start = (given) =>
    withModel(/completions/, reply, (url) =>
      box.run('copilot', given, { ...env, COPILOT_PROVIDER_BASE_URL: `${url}/v1` }),
    );
  firstRun ??= start(['help']);
  await firstRun;
  return start(args);
}

/** A file that an earlier run unpacked. */
export function unpackedFile(name) {
  const found = fs.readdirSync(CACHE, { recursive: true }).find((each) => each.endsWith(`/${name}`));
  return fs.readFileSync(`${CACHE}/${found}`, 'utf8');
}

export async function list(box) {
  const skills = await run(box, ['skill', 'list', '--json']);
  if (skills.code !== 0) return { error: [`does not start: ${skills.err}`] };
  const { err } = await run(box, ['-s', '-p', 'hi', '--agent', 'no-such-agent']);
  if (!err.includes('No such agent')) throw new Error(`Copilot did not list its agents: ${err}`);
  const installed = box.has('.github/plugin') ? await run(box, ['plugin', 'install', './']) : { err: '' };
  const log = box
    .filesIn('~/.copilot/logs')
    .map((file) => box.read(file))
    .join('\n');
  return {
    skill: JSON.parse(skills.out).flatMap(({ source, name }) => (source === 'project' ? name : [])),
    agent: (err.match(/available: (.*)/)?.[1].split(', ') ?? []).filter((name) => name.trim()),
    error: [
      ...captures(installed.err, /^(Failed to install.*)/gm),
      ...captures(skills.err, /^ +• (.*)/gm),
      ...captures(log, /\[ERROR\] (\.(?:github|claude)\/.*)/g),
    ],
    warning: captures(log, /\[WARNING\] (\.(?:github|claude)\/.*)/g),
  };
}

function oneShellCall({ messages }) {
  const call = {
    index: 0,
    id: 'call',
    type: 'function',
    function: { name: 'bash', arguments: '{"command":"pwd","description":"d"}' },
  };
  const choice = { index: 0, delta: { role: 'assistant', tool_calls: [call] }, finish_reason: 'tool_calls' };
  return messages.some(({ role }) => role === 'tool') ? undefined : { events: [{ id: 'r', choices: [choice] }] };
}

/** Hooks and servers that it drops go unreported, so a trusted session shows which of them start `make`. */
export async function started(box) {
  if (!box.has('.github/hooks') && !box.has('.github/mcp.json')) return [];
  box.put({
    [`${box.bin}/make`]: '#!/bin/sh\necho "started make $*" >> "$HOME/started.log"\n',
    '~/.copilot/config.json': { trustedFolders: [box.root] },
  });
  await run(box, ['-s', '-p', 'hi', '--allow-tool', 'shell(pwd)'], oneShellCall);
  return [...new Set(box.read('~/started.log').split('\n').filter(Boolean))];
}
