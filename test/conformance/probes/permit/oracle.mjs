// Drives one Claude Code process against a scripted mock Messages API and reports what it decided.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import readline from 'node:readline';
import { fileURLToPath } from 'node:url';
import { answer, TOOLS } from './mcp-stub.mjs';

const { CLAUDE_BIN, WORK_DIR } = process.env;
if (!CLAUDE_BIN || !WORK_DIR) throw new Error('start this through isolate.sh');
if (Object.keys(os.networkInterfaces()).some((n) => n !== 'lo'))
  throw new Error('refusing to run: the network is not loopback-only');
if (fs.existsSync('/etc/claude-code'))
  throw new Error('refusing to run: managed settings on this host would colour the results');

const HERE = path.dirname(fileURLToPath(import.meta.url));
const STUBS =
  'npm npmx pnpm yarn git gh docker rm rmdir curl wget make python python3 pytest cargo go lsof kubectl terraform aws sudo watch tsc prettier eslint chmod mytool'.split(
    ' ',
  );
const RUN_AS = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {}; // an ordinary user, not root
const MARK = 'ORACLE-MAIN';

function put(file, text, mode) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { mode });
}

function chownTree(p) {
  fs.lchownSync(p, RUN_AS.uid, RUN_AS.gid);
  if (fs.lstatSync(p).isDirectory()) for (const n of fs.readdirSync(p)) chownTree(path.join(p, n));
}

function makeBox(spec, port) {
  fs.mkdirSync(WORK_DIR, { recursive: true });
  const base = fs.mkdtempSync(path.join(path.resolve(WORK_DIR), 'b'));
  const [root, home, bin, tmp, log] = [`ws/${spec.name ?? 'proj'}`, 'home', 'bin', 'tmp', 'ran.log'].map((p) =>
    path.join(base, p),
  );
  for (const d of [root, home, bin, tmp]) fs.mkdirSync(d, { recursive: true });
  const fill = (s) =>
    s.replaceAll('{{root}}', root).replaceAll('{{home}}', home).replaceAll('{{mock}}', `http://127.0.0.1:${port}`);
  const locate = (p) => {
    const abs = p.startsWith('~/') ? path.join(home, p.slice(2)) : path.resolve(root, fill(p));
    if (!abs.startsWith(base + path.sep)) throw new Error(`path leaves the scratch folder: ${p}`);
    return abs;
  };
  put(log, '');
  // The project is its own repository, so a stray .git above the scratch folder cannot move the trust root.
  put(path.join(root, '.git/HEAD'), 'ref: refs/heads/main\n');
  for (const d of ['objects', 'refs']) fs.mkdirSync(path.join(root, '.git', d));
  for (const s of STUBS) put(path.join(bin, s), `#!/bin/sh\necho "stub ${s} $*"\n`, 0o755);
  put(path.join(bin, 'notify'), `#!/bin/sh\necho "notify $*" >> '${log}'\n`, 0o755);
  fs.copyFileSync(path.join(HERE, 'mcp-stub.mjs'), path.join(bin, 'mcp-stub.mjs'));
  for (const s of ['demo-mcp', 'npx'])
    put(
      path.join(bin, s),
      `#!/bin/sh\nexec '${process.execPath}' '${bin}/mcp-stub.mjs' --serve '${log}' "$@"\n`,
      0o755,
    );
  const projects = spec.trust === false ? {} : { [root]: { hasTrustDialogAccepted: true } };
  put(path.join(home, '.claude.json'), JSON.stringify({ hasCompletedOnboarding: true, projects, ...spec.state }));
  for (const [p, text] of Object.entries(spec.files ?? {}))
    put(locate(p), fill(text), p.endsWith('.sh') ? 0o755 : 0o644);
  for (const d of spec.dirs ?? []) fs.mkdirSync(locate(d), { recursive: true });
  const env = {
    HOME: home,
    PATH: `${bin}:/usr/bin:/bin`,
    SHELL: '/bin/bash',
    TMPDIR: tmp,
    ANTHROPIC_API_KEY: 'dummy',
    ANTHROPIC_BASE_URL: `http://127.0.0.1:${port}`,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    ...spec.env,
  };
  const scrub = (s) => s.replaceAll(root, '{{root}}').replaceAll(home, '{{home}}').replaceAll(base, '{{base}}');
  return { base, root, log, env, fill, locate, scrub, cwd: spec.cwd ? locate(spec.cwd) : root };
}

// Turns "Tool(arg)" into the tool_use steps that exercise it, creating the files it needs.
function plan(call, box) {
  if (typeof call !== 'string')
    return [{ name: call.name, input: JSON.parse(box.fill(JSON.stringify(call.input))), call }];
  const [, name, arg = ''] = /^([^(]+)(?:\(([\s\S]*)\))?$/.exec(call);
  const step = (input) => ({ name, input, call });
  const seed = (p) => {
    const f = box.locate(p);
    if (!fs.existsSync(f)) put(f, 'alpha\n');
    return f;
  };
  const readFirst = (file_path) => ({ name: 'Read', input: { file_path }, setup: true });
  switch (name) {
    case 'Bash':
      return [step({ command: box.fill(arg) })];
    case 'Read':
      return [step({ file_path: seed(arg) })];
    case 'Edit': {
      const f = seed(arg),
        old_string = fs.readFileSync(f, 'utf8').slice(0, 5);
      return [readFirst(f), step({ file_path: f, old_string, new_string: `${old_string}x`, replace_all: true })];
    }
    case 'Write': {
      const f = box.locate(arg);
      return [readFirst(f), step({ file_path: f, content: 'alpha beta\n' })];
    }
    case 'Glob':
    case 'Grep':
      seed(`${arg}/seed.txt`);
      return [step({ pattern: name === 'Glob' ? '*' : 'alpha', path: box.locate(arg) })];
    case 'WebFetch':
      if (!/\.(test|example)\.?$/i.test(new URL(arg).hostname)) throw new Error(`not a reserved name: ${arg}`);
      return [step({ url: arg, prompt: 'summarise' })];
    case 'WebSearch':
      return [step({ query: arg || 'anything' })];
    case 'Agent':
      return [step({ subagent_type: arg, description: 'probe', prompt: 'say done', run_in_background: false })];
    case 'Skill': {
      const [skill, ...rest] = arg.split(' ');
      return [step({ skill, ...(rest.length ? { args: rest.join(' ') } : {}) })];
    }
    default:
      // A tool the stub lacks would look exactly like one that a deny rule removed.
      if (name.startsWith('mcp__') && !TOOLS.includes(name.split('__')[2]))
        throw new Error(`the MCP stub has no such tool: ${name}`);
      return [step({})];
  }
}

function sendMessage(res, body, block) {
  const stop_reason = block.type === 'tool_use' ? 'tool_use' : 'end_turn';
  const message = {
    id: `msg_${Math.random().toString(36).slice(2)}`,
    type: 'message',
    role: 'assistant',
    model: body.model,
    usage: { input_tokens: 1, output_tokens: 1 },
  };
  if (!body.stream)
    return res
      .setHeader('content-type', 'application/json')
      .end(JSON.stringify({ ...message, content: [block], stop_reason }));
  res.setHeader('content-type', 'text/event-stream');
  const emit = (type, data) => res.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  const tool = block.type === 'tool_use';
  emit('message_start', { message: { ...message, content: [] } });
  emit('content_block_start', { index: 0, content_block: tool ? { ...block, input: {} } : { type: 'text', text: '' } });
  emit('content_block_delta', {
    index: 0,
    delta: tool
      ? { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }
      : { type: 'text_delta', text: block.text },
  });
  emit('content_block_stop', { index: 0 });
  emit('message_delta', { delta: { stop_reason }, usage: { output_tokens: 1 } });
  emit('message_stop', {});
  res.end();
}

function verdict(s, denied) {
  if (s.asked) return 'ask';
  if (s.text === undefined) return 'error';
  if (/Auto mode is unavailable/.test(s.text)) return 'classifier';
  if (denied.has(s.id)) return 'deny';
  if (s.isError && /No such tool available|denied by|has been denied|deny rule/i.test(s.text)) return 'deny';
  return s.isError && /<tool_use_error>/.test(s.text) ? 'error' : 'allow';
}

function start(box, args) {
  const child = spawn(CLAUDE_BIN, args.map(box.fill), { cwd: box.cwd, env: box.env, ...RUN_AS });
  const timer = setTimeout(() => child.kill('SIGKILL'), 90_000);
  child.stdin.on('error', () => {});
  return {
    child,
    closed: new Promise((done) =>
      child.on('close', (code) => {
        clearTimeout(timer);
        done(code);
      }),
    ),
  };
}

/** spec: {files, calls?, dirs?, cwd?, name?, transcript?, trust?, env?, state?, args?, queries?, cli?}; `cli` lists sub-commands run before the conversation. */
export async function observe(spec) {
  const out = { cli: [], queries: {}, events: [], http: [], stderr: '' };
  let steps = [],
    next = 0;
  const server = http.createServer(async (req, res) => {
    const chunks = [];
    for await (const c of req) chunks.push(c);
    const raw = Buffer.concat(chunks).toString();
    const body = raw ? JSON.parse(raw) : {};
    if (req.url.startsWith('/mcp') || req.url.startsWith('/hook')) {
      out.http.push(`${req.method} ${req.url} ${req.headers.authorization ?? ''}`.trim());
      if (req.method !== 'POST') return res.writeHead(405).end();
      const reply = req.url.startsWith('/hook') ? {} : answer(body);
      return reply
        ? res.setHeader('content-type', 'application/json').end(JSON.stringify(reply))
        : res.writeHead(202).end();
    }
    if (!/^\/v1\/messages(\?|$)/.test(req.url)) return res.writeHead(404).end('{}');
    const main = body.tools && JSON.stringify(body.messages[0]).includes(MARK);
    if (main) {
      out.model = body.model;
      out.offered ??= body.tools.map((t) => t.name);
      if (spec.transcript) out.transcript = body.messages;
    }
    const s = main && steps[next++];
    sendMessage(
      res,
      body,
      s ? { type: 'tool_use', id: s.id, name: s.name, input: s.input } : { type: 'text', text: '{"ok":true}' },
    );
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  const box = makeBox(spec, server.address().port);
  steps = (spec.calls ?? []).flatMap((c) => plan(c, box)).map((s, i) => ({ ...s, id: `toolu_${i}` }));
  if (RUN_AS.uid) chownTree(box.base);

  for (const args of spec.cli ?? []) {
    const { child, closed } = start(box, args);
    let text = '';
    child.stdin.end();
    for (const s of [child.stdout, child.stderr])
      s.on('data', (d) => {
        text += d;
      });
    out.cli.push({ code: await closed, text });
  }

  if (spec.calls) {
    const args = [
      '-p',
      '--input-format',
      'stream-json',
      '--output-format',
      'stream-json',
      '--verbose',
      '--no-session-persistence',
      '--permission-prompt-tool',
      'stdio',
    ];
    if (steps.some((s) => s.name === 'WebFetch')) args.push('--settings', '{"skipWebFetchPreflight":true}');
    if (steps.some((s) => /^(Glob|Grep)$/.test(s.name))) args.push('--tools', 'Bash,Read,Edit,Write,Glob,Grep'); // not offered by default
    const servers = spec.files?.['.mcp.json']
      ? []
      : steps.filter((s) => s.name.startsWith('mcp__')).map((s) => s.name.split('__')[1]);
    if (servers.length)
      args.push(
        '--mcp-config',
        JSON.stringify({
          mcpServers: Object.fromEntries(servers.map((n) => [n, { type: 'http', url: '{{mock}}/mcp' }])),
        }),
      );
    const { child, closed } = start(box, [...args, ...(spec.args ?? [])]);
    const send = (m) => child.stdin.write(`${JSON.stringify(m)}\n`);
    const byId = (id) => steps.find((s) => s.id === id) ?? {};
    const denied = new Set(),
      waiting = new Set(spec.queries);
    child.stderr.on('data', (d) => {
      out.stderr += d;
    });
    readline.createInterface({ input: child.stdout }).on('line', (line) => {
      if (!line.startsWith('{')) return void out.events.push(line);
      const m = JSON.parse(line);
      if (m.type === 'control_request' && m.request.subtype === 'can_use_tool') {
        const s = Object.assign(byId(m.request.tool_use_id), {
          asked: true,
          reason: m.request.decision_reason ?? m.request.decision_reason_type,
        });
        const response = s.setup
          ? { behavior: 'allow', updatedInput: m.request.input }
          : { behavior: 'deny', message: 'prompt declined' };
        send({ type: 'control_response', response: { subtype: 'success', request_id: m.request_id, response } });
      } else if (m.type === 'control_response') {
        out.queries[m.response.request_id] = m.response.response ?? m.response.error;
        if (waiting.delete(m.response.request_id) && !waiting.size) child.stdin.end();
      } else if (m.type === 'user' && Array.isArray(m.message.content)) {
        for (const b of m.message.content)
          if (b.type === 'tool_result')
            Object.assign(byId(b.tool_use_id), {
              isError: !!b.is_error,
              text: typeof b.content === 'string' ? b.content : JSON.stringify(b.content),
            });
      } else if (m.type === 'system' && m.subtype === 'init') out.init = m;
      else if (m.type === 'system') out.events.push(m);
      else if (m.type === 'result') {
        for (const d of m.permission_denials ?? []) denied.add(d.tool_use_id);
        for (const subtype of waiting) send({ type: 'control_request', request_id: subtype, request: { subtype } });
        if (!waiting.size) child.stdin.end();
      }
    });
    send({ type: 'user', message: { role: 'user', content: MARK } });
    out.code = await closed;
    out.results = steps
      .filter((s) => !s.setup)
      .map((s) => ({ call: s.call, decision: verdict(s, denied), reason: s.reason, text: s.text?.slice(0, 300) }));
  }
  out.ran = fs.readFileSync(box.log, 'utf8').split('\n').filter(Boolean);
  server.closeAllConnections();
  server.close();
  fs.rmSync(box.base, { recursive: true, force: true, maxRetries: 3 });
  if (spec.trust !== false && /has not been trusted/.test(out.stderr))
    throw new Error(`the scratch project was not trusted: ${out.stderr}`);
  return JSON.parse(box.scrub(JSON.stringify(out)));
}

export async function mapLimit(items, fn) {
  const results = [];
  let i = 0;
  const worker = async () => {
    while (i < items.length) {
      const n = i++;
      results[n] = await fn(items[n], n);
    }
  };
  await Promise.all(Array.from({ length: Number(process.env.JOBS) || 2 }, worker));
  return results;
}
