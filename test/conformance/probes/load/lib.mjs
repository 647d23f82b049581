// Runs Claude Code once against a mock Messages API and returns what it sent.
import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';

if (
  Object.values(os.networkInterfaces())
    .flat()
    .some((a) => !a.internal)
) {
  throw new Error('a non-loopback interface is up: start this through isolate.sh');
}

function reply(res, body, blocks, n) {
  const stop = blocks.some((b) => b.type === 'tool_use') ? 'tool_use' : 'end_turn';
  const usage = { input_tokens: 10, output_tokens: 1 };
  const message = { id: `msg_${n}`, type: 'message', role: 'assistant', model: body.model, usage };
  if (!body.stream) {
    res.setHeader('content-type', 'application/json');
    return res.end(JSON.stringify({ ...message, content: blocks, stop_reason: stop }));
  }
  res.setHeader('content-type', 'text/event-stream');
  const send = (type, data) => res.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  send('message_start', { message: { ...message, content: [], stop_reason: null } });
  blocks.forEach((b, index) => {
    const text = b.type === 'text';
    send('content_block_start', { index, content_block: text ? { ...b, text: '' } : { ...b, input: {} } });
    const delta = text
      ? { type: 'text_delta', text: b.text }
      : { type: 'input_json_delta', partial_json: JSON.stringify(b.input) };
    send('content_block_delta', { index, delta });
    send('content_block_stop', { index });
  });
  send('message_delta', { delta: { stop_reason: stop }, usage });
  send('message_stop', {});
  res.end();
}

/** Every string inside a value, joined by newlines. */
export const textOf = (v) =>
  typeof v === 'string' ? v : v && typeof v === 'object' ? Object.values(v).map(textOf).filter(Boolean).join('\n') : '';

/**
 * spec: files, symlinks, cwd, prompt, args, env, git (false: no repository), steps, subSteps.
 * Each step is a tool call {name, input} (or a list of them) that the mock model makes in the main conversation
 * (subSteps: in a subagent).
 * "~/" names the temporary HOME; {{ROOT}} and {{HOME}} expand in contents, link targets and steps.
 */
export async function observe(spec) {
  const base = fs.realpathSync(fs.mkdtempSync(path.join(process.env.WORK, 'case-')));
  const [root, home, tmp] = ['outer/project', 'home', 'tmp'].map((d) => path.join(base, d));
  for (const d of [root, home, tmp]) fs.mkdirSync(d, { recursive: true });
  const expand = (s) => s.replaceAll('{{ROOT}}', root).replaceAll('{{HOME}}', home);
  const locate = (p) => (p.startsWith('~/') ? path.join(home, p.slice(2)) : path.resolve(root, p));
  const place = (p) => {
    const full = locate(p);
    if (!full.startsWith(base + path.sep)) throw new Error(`${p} leaves the scratch folder`);
    fs.mkdirSync(path.dirname(full), { recursive: true });
    return full;
  };
  if (spec.git !== false)
    execFileSync('git', ['init', '-q', root], { env: { PATH: process.env.PATH, HOME: home }, stdio: 'ignore' });
  for (const [p, c] of Object.entries(spec.files ?? {}))
    fs.writeFileSync(place(p), typeof c === 'string' ? expand(c) : c);
  for (const [p, t] of Object.entries(spec.symlinks ?? {}))
    fs.symlinkSync(t.startsWith('~/') ? locate(t) : expand(t), place(p));
  const cwd = locate(spec.cwd ?? '.');
  fs.mkdirSync(cwd, { recursive: true });

  const requests = [];
  const [steps, subSteps] = JSON.parse(expand(JSON.stringify([spec.steps ?? [], spec.subSteps ?? []])));
  const server = http.createServer(async (req, res) => {
    const chunks = [];
    for await (const c of req) chunks.push(c);
    if (req.method !== 'POST' || !/^\/v1\/messages(\?|$)/.test(req.url)) return res.writeHead(404).end('{}');
    const body = JSON.parse(Buffer.concat(chunks));
    const n = requests.push(body);
    // The main conversation is the first request and any request that holds one of its tool calls.
    body.main = n === 1 || JSON.stringify(body.messages).includes('"toolu_main_');
    const step = (body.main ? steps : subSteps).shift();
    const blocks = step
      ? [step].flat().map((s, i) => ({ type: 'tool_use', id: `toolu_${body.main ? 'main' : 'sub'}_${n}_${i}`, ...s }))
      : [{ type: 'text', text: 'done' }];
    reply(res, body, blocks, n);
  });
  await new Promise((r) => server.listen(0, '127.0.0.1', r));

  const debugFile = path.join(base, 'debug.log');
  const argv = spec.argv ?? [
    '-p',
    spec.prompt ?? 'hello',
    '--output-format',
    'stream-json',
    '--verbose',
    '--debug-file',
    debugFile,
    ...(spec.args ?? []),
  ];
  const child = spawn(process.env.CLAUDE_BIN, argv, {
    cwd,
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: 90_000,
    env: {
      ...spec.env,
      PATH: process.env.PATH,
      HOME: home,
      TMPDIR: tmp,
      ANTHROPIC_API_KEY: 'dummy',
      ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.address().port}`,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    },
  });
  const out = { stdout: [], stderr: [] };
  for (const k in out) child[k].on('data', (c) => out[k].push(c));
  const code = await new Promise((r) => child.on('close', r));
  server.closeAllConnections();
  server.close();

  const tidy = (s) =>
    s.replaceAll(`${root}/`, '').replaceAll(root, '.').replaceAll(home, '~').replaceAll(path.dirname(root), '..');
  const [stdout, stderr] = Object.values(out).map((c) => tidy(Buffer.concat(c).toString()));
  const events = stdout
    .split('\n')
    .filter((l) => l.startsWith('{"'))
    .map((l) => JSON.parse(l));
  const debug = fs.existsSync(debugFile) ? tidy(fs.readFileSync(debugFile, 'utf8')) : '';
  fs.rmSync(base, { recursive: true, force: true });
  const init = events.find((e) => e.subtype === 'init');
  return { code, stdout, stderr, debug, events, init, requests: JSON.parse(tidy(JSON.stringify(requests))) };
}

/** Maps over items with JOBS workers, keeping order. */
export async function pool(items, fn) {
  const results = [];
  let next = 0;
  const worker = async () => {
    for (let i; (i = next++) < items.length; ) results[i] = await fn(items[i]);
  };
  await Promise.all(Array.from({ length: Number(process.env.JOBS) || 2 }, worker));
  return results;
}
