#!/usr/bin/env node
// Measures any stdio language server. No dependencies; writes nothing to the workspace.
const USAGE = `usage: node lsp-latency.mjs "SERVER COMMAND" WORKSPACE FILE [options]
  FILE is absolute or relative to WORKSPACE. Edits stay in the editor buffer.
  --edits N            timed edits (100)
  --requests N         timed completion requests, and hover requests (50)
  --find S --replace S the edit to toggle. Default: spoil the frontmatter name:,
                       or, in a file without one, append an import of a missing file
  --completion L:C     1-based position (default: start of the name: line)
  --hover L:C          1-based position (default: inside the name: key)
  --mode auto|push|pull  auto pulls only if the server offers pull and has not pushed
  --gap MS             pause between edits (20)
  --settle MS          silence that counts as "server is idle" (1000)
  --timeout MS         limit on any one wait (30000)
Prints JSON, times in ms. Exit 1 (with "error" in the JSON) if a measurement failed.
RSS and CPU cover the server and its live children and need Linux /proc.`;

import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { basename, extname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const str = (d) => (d === undefined ? { type: 'string' } : { type: 'string', default: d });
let opt, args;
try {
  ({ values: opt, positionals: args } = parseArgs({
    allowPositionals: true,
    options: {
      edits: str('100'),
      requests: str('50'),
      find: str(),
      replace: str(),
      completion: str(),
      hover: str(),
      mode: str('auto'),
      gap: str('20'),
      settle: str('1000'),
      timeout: str('30000'),
    },
  }));
  if (args.length !== 3) throw new Error('expected three arguments');
  if (!['auto', 'push', 'pull'].includes(opt.mode)) throw new Error('bad --mode');
  for (const k of ['edits', 'requests', 'gap', 'settle', 'timeout']) {
    if (!/^\d+$/.test(opt[k])) throw new Error(`--${k} takes a whole number`);
    opt[k] = Number(opt[k]);
  }
} catch (e) {
  console.error(`${e.message}\n${USAGE}`);
  process.exit(2);
}

// ---- the two states of the document ----
const root = resolve(args[1]);
const file = resolve(root, args[2]);
const uri = pathToFileURL(file).href;
const clean = readFileSync(file, 'utf8');
const nameLine = /^\uFEFF?---/.test(clean) ? /^name:[^\r\n]*/m.exec(clean) : null;
const toggle =
  opt.find !== undefined
    ? { at: clean.indexOf(opt.find), from: opt.find, to: opt.replace ?? '' }
    : nameLine
      ? { at: nameLine.index, from: nameLine[0], to: 'name: Bad_Name' }
      : { at: clean.length, from: '', to: '\n@./lsp-latency-missing.md\n' };
if (toggle.at < 0) {
  console.error('--find text is not in the file');
  process.exit(2);
}
const broken = clean.slice(0, toggle.at) + toggle.to + clean.slice(toggle.at + toggle.from.length);
function positionAt(text, offset) {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length - 1, character: lines.at(-1).length };
}
function positionOption(value, fallbackOffset) {
  if (!value) return positionAt(clean, fallbackOffset);
  const [line, column] = value.split(':').map(Number);
  return { line: line - 1, character: column - 1 };
}
// Built ahead of time so that none of this is inside a timed span.
const rangeOf = (text, length) => ({ start: positionAt(text, toggle.at), end: positionAt(text, toggle.at + length) });
const states = {
  broken: { full: { text: broken }, delta: { range: rangeOf(clean, toggle.from.length), text: toggle.to } },
  clean: { full: { text: clean }, delta: { range: rangeOf(broken, toggle.to.length), text: toggle.from } },
};

// ---- JSON-RPC over stdio ----
const argv = [...args[0].matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map((m) => m[1] ?? m[2] ?? m[3]);
const out = { server: args[0], workspace: root, file, fileBytes: Buffer.byteLength(clean), loadAvg1m: loadavg()[0] };
const folders = [{ uri: pathToFileURL(root).href, name: basename(root) }];
const pending = new Map();
const filesWithDiagnostics = new Set();
let nextId = 0,
  version = 1,
  stderr = '',
  lastMessageAt = 0,
  pushed = null,
  firstPushAt = null,
  onPush = null,
  fail;
const died = new Promise((_, reject) => {
  fail = reject;
});
died.catch(() => {});

const t0 = performance.now();
const child = spawn(argv[0], argv.slice(1), { cwd: root });
const exited = new Promise((done) => child.on('exit', done).on('error', done));
child.on('error', fail).on('exit', (code, signal) => fail(new Error(`server exited (${signal ?? code})`)));
child.stdin.on('error', () => {});
child.stderr.on('data', (d) => {
  stderr = (stderr + d).slice(-1000);
});

function send(message) {
  const body = JSON.stringify({ jsonrpc: '2.0', ...message });
  child.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
}
function bounded(promise, what, ms = opt.timeout) {
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`timed out: ${what}`)), ms);
  });
  return Promise.race([promise, died, late]).finally(() => clearTimeout(timer));
}
const notify = (method, params) => send({ method, params });
const request = (method, params, ms) =>
  bounded(
    new Promise((ok, no) => {
      pending.set(++nextId, (m) => (m.error ? no(new Error(`${method}: ${m.error.message}`)) : ok(m.result)));
      send({ id: nextId, method, params });
    }),
    method,
    ms,
  );
function isOurFile(u) {
  try {
    return fileURLToPath(u) === file;
  } catch {
    return false;
  }
}
function receive(m) {
  lastMessageAt = performance.now();
  if (m.method === undefined) {
    pending.get(m.id)?.(m);
    pending.delete(m.id);
  } else if (m.id !== undefined) {
    const result =
      m.method === 'workspace/configuration'
        ? m.params.items.map(() => null)
        : m.method === 'workspace/workspaceFolders'
          ? folders
          : null;
    send({ id: m.id, result });
  } else if (m.method === 'textDocument/publishDiagnostics') {
    if (m.params.diagnostics.length) filesWithDiagnostics.add(m.params.uri);
    out.spawnToAnyPublishMs ??= round(lastMessageAt - t0);
    if (!isOurFile(m.params.uri)) return;
    firstPushAt ??= lastMessageAt;
    pushed = m.params.diagnostics;
    onPush?.(m.params, lastMessageAt);
  }
}
let chunks = [],
  buffered = 0,
  needed = 0;
child.stdout.on('data', (chunk) => {
  chunks.push(chunk);
  if ((buffered += chunk.length) < needed) return;
  let buffer = Buffer.concat(chunks);
  try {
    for (needed = 0; ; ) {
      const headerEnd = buffer.indexOf('\r\n\r\n');
      if (headerEnd < 0) break;
      const length = /content-length: *(\d+)/i.exec(buffer.toString('latin1', 0, headerEnd));
      if (!length) throw new Error('server wrote a header without Content-Length');
      const end = headerEnd + 4 + Number(length[1]);
      if (buffer.length < end) {
        needed = end;
        break;
      }
      receive(JSON.parse(buffer.toString('utf8', headerEnd + 4, end)));
      buffer = buffer.subarray(end);
    }
  } catch (e) {
    fail(e);
  }
  chunks = [buffer];
  buffered = buffer.length;
});

// ---- measuring ----
function round(n) {
  return Math.round(n * 100) / 100;
}
function summary(samples) {
  const s = [...samples].sort((a, b) => a - b);
  const rank = (p) => round(s[Math.ceil(p * s.length) - 1]);
  return s.length ? { n: s.length, p50: rank(0.5), p95: rank(0.95), max: rank(1) } : null;
}
const fingerprint = (list) =>
  list
    .map((d) => JSON.stringify([d.range, d.severity, d.code, d.message]))
    .sort()
    .join();
const pull = async () => (await request('textDocument/diagnostic', { textDocument: { uri } }))?.items ?? [];
async function settle() {
  const start = performance.now();
  while (performance.now() - Math.max(start, lastMessageAt) < opt.settle) {
    if (performance.now() - start > opt.timeout) throw new Error('timed out: server never went quiet');
    await bounded(sleep(10), 'settle');
  }
}
const nextPush = (accept, what, ms) =>
  bounded(
    new Promise((ok) => {
      onPush = (params, at) => {
        if (accept(params)) {
          onPush = null;
          ok(at);
        }
      };
    }),
    what,
    ms,
  );
function usage(pid) {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
    const total = {
      kb: Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]),
      cpuMs: (Number(stat[11]) + Number(stat[12])) * 10, // clock ticks of 10 ms
    };
    for (const other of readdirSync('/proc').filter((d) => /^\d+$/.test(d))) {
      let parent;
      try {
        parent = readFileSync(`/proc/${other}/stat`, 'utf8').split(') ').at(-1).split(' ')[1];
      } catch {
        continue;
      }
      const sub = Number(parent) === Number(pid) && usage(other);
      if (sub) {
        total.kb += sub.kb;
        total.cpuMs += sub.cpuMs;
      }
    }
    return total;
  } catch {
    return null;
  }
}

async function measure() {
  const { capabilities: caps, serverInfo } = await request('initialize', {
    processId: process.pid,
    clientInfo: { name: 'lsp-latency' },
    rootUri: folders[0].uri,
    workspaceFolders: folders,
    capabilities: {
      workspace: {
        configuration: true,
        workspaceFolders: true,
        workspaceEdit: { documentChanges: true, resourceOperations: ['create', 'rename', 'delete'] },
      },
      textDocument: {
        publishDiagnostics: { versionSupport: true, relatedInformation: true },
        completion: { completionItem: { snippetSupport: true, documentationFormat: ['markdown'] } },
        hover: { contentFormat: ['markdown'] },
        ...(opt.mode === 'push' ? {} : { diagnostic: {} }),
      },
    },
  });
  out.spawnToInitializeMs = round(performance.now() - t0);
  out.serverInfo = serverInfo;
  out.providers = Object.keys(caps)
    .filter((k) => k.endsWith('Provider') && caps[k])
    .map((k) => k.slice(0, -8));
  const incremental = (caps.textDocumentSync?.change ?? caps.textDocumentSync) === 2;
  out.sync = incremental ? 'incremental' : 'full';
  const change = (state) =>
    notify('textDocument/didChange', {
      textDocument: { uri, version: ++version },
      contentChanges: [states[state][incremental ? 'delta' : 'full']],
    });

  // Open the broken text, so that even a server that never publishes an empty list has something to say.
  notify('initialized', {});
  const languageId = { '.json': 'json', '.yaml': 'yaml', '.yml': 'yaml', '.toml': 'toml' }[extname(file)] ?? 'markdown';
  notify('textDocument/didOpen', { textDocument: { uri, languageId, version, text: broken } });
  let pulledAt = null;
  if (opt.mode === 'pull' || (opt.mode === 'auto' && caps.diagnosticProvider)) {
    await pull();
    pulledAt = performance.now();
  } else if (firstPushAt === null) await nextPush(() => true, 'first publishDiagnostics');
  await settle();
  const pulling = opt.mode === 'pull' || firstPushAt === null;
  out.mode = pulling ? 'pull' : 'push';
  out.spawnToFirstDiagnosticsMs = round((pulling ? pulledAt : firstPushAt) - t0);
  out.spawnToIdleMs = round(lastMessageAt - t0);
  out.filesWithDiagnostics = filesWithDiagnostics.size;

  // Learn the final answer for each state. A timed edit ends only when that exact answer arrives,
  // so an early empty, partial or stale publish cannot pass for a fast one.
  const seen = { broken: pulling ? await pull() : pushed };
  change('clean');
  if (!pulling) await nextPush(() => true, 'diagnostics after the first edit');
  await settle();
  seen.clean = pulling ? await pull() : pushed;
  const expected = { broken: fingerprint(seen.broken), clean: fingerprint(seen.clean) };
  out.diagnosticCounts = { clean: seen.clean.length, broken: seen.broken.length };
  if (expected.broken === expected.clean)
    throw new Error('the edit does not change the diagnostics; use --find and --replace');

  const edits = [];
  for (let i = 0; i < opt.edits; i++) {
    const state = i % 2 ? 'clean' : 'broken';
    const start = performance.now();
    change(state);
    if (pulling) {
      while (fingerprint(await pull()) !== expected[state]) {
        if (performance.now() - start > opt.timeout) throw new Error(`timed out: edit ${i + 1}`);
        await sleep(1);
      }
      edits.push(performance.now() - start);
    } else {
      const accept = (p) => (p.version ?? version) === version && fingerprint(p.diagnostics) === expected[state];
      edits.push((await nextPush(accept, `edit ${i + 1}`)) - start);
    }
    await sleep(opt.gap);
  }
  out.changeToDiagnosticsMs = summary(edits);
  if (opt.edits % 2) change('clean');
  await settle();

  // "results" shows whether the timed answer had anything in it: an empty answer is always fast.
  const anchor = nameLine?.index ?? 0;
  for (const [kind, position, count] of [
    ['completion', positionOption(opt.completion, anchor), (r) => (r?.items ?? r ?? []).length],
    ['hover', positionOption(opt.hover, anchor + 1), (r) => (r ? 1 : 0)],
  ]) {
    out[`${kind}Ms`] = null;
    if (!caps[`${kind}Provider`]) continue;
    const samples = [];
    let result;
    for (let i = 0; i < opt.requests; i++) {
      const start = performance.now();
      result = await request(`textDocument/${kind}`, { textDocument: { uri }, position });
      samples.push(performance.now() - start);
    }
    out[`${kind}Ms`] = { ...summary(samples), results: count(result) };
  }
}

try {
  await measure();
} catch (e) {
  out.error = e.message;
  out.serverStderr = stderr || undefined;
}
const used = usage(child.pid);
out.peakRssMb = used && round(used.kb / 1024);
out.cpuMs = used?.cpuMs;
try {
  await request('shutdown', undefined, 2000);
  notify('exit');
} catch {
  /* killed below */
}
child.stdin.end();
await Promise.race([exited, sleep(1000)]);
child.kill('SIGKILL');
process.stdout.write(`${JSON.stringify(out, null, 2)}\n`, () => process.exit(out.error ? 1 : 0));
