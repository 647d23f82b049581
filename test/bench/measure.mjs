import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';

export const CLI = join(import.meta.dirname, '../../dist/cli.js');
export const scratch = mkdtempSync(join(tmpdir(), 'agentwright-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** An empty environment and a new home folder, so that no run finds a cache. Any API address is a closed loopback port. */
function coldEnvironment() {
  const HOME = mkdtempSync(join(scratch, 'home-'));
  const quiet = {
    ANTHROPIC_BASE_URL: 'http://127.0.0.1:9',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    NO_UPDATE_NOTIFIER: '1',
  };
  return { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME, TMPDIR: HOME, NO_COLOR: '1', ...quiet };
}

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

export function runOnce([program, ...args], cwd) {
  const env = coldEnvironment();
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(program, args, { cwd, env, encoding: 'utf8', maxBuffer: 1 << 28 });
  return { ms: performance.now() - start, output: stdout + stderr, status };
}

/** Median milliseconds of each job. They take turns, so that a change in the machine's load meets them all. */
export function race(jobs, rounds) {
  const times = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, { command, cwd, before, didTheWork }] of jobs.entries()) {
      before?.();
      const run = runOnce(command, cwd);
      if (!didTheWork(run)) throw new Error(`${command.join(' ')} did not do the work:\n${run.output.slice(-1500)}`);
      times[index].push(run.ms);
    }
  }
  return times.map(median);
}

export async function timed(action, rounds = 1) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    await action(round);
    times.push(performance.now() - start);
  }
  return median(times);
}

/** Our server as the extension starts it. `idle` settles when it has checked everything. */
export async function startServer(folder) {
  const child = spawn(process.execPath, [CLI, 'lsp'], { cwd: folder, env: coldEnvironment() });
  const connection = createProtocolConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const uri = (path) => pathToFileURL(join(folder, path)).href;
  const waiting = {};
  const next = (event) => new Promise((resolve) => (waiting[event] = resolve));
  connection.onNotification('agentwright/changed', () => void waiting.idle?.());
  connection.onNotification('textDocument/publishDiagnostics', ({ version }) => void waiting[version]?.());
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: null,
    rootUri: uri('.'),
    capabilities: {},
    initializationOptions: { hasCommands: true },
  });
  const notifyAndWait = (method, params, event) =>
    Promise.all([next(event), connection.sendNotification(method, params)]);
  await notifyAndWait('initialized', {}, 'idle');
  let version = 0;
  const megabytes = (field) =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1]) / 1024;
  return {
    uri,
    request: (method, params) => connection.sendRequest(method, params),
    open: (path, text) =>
      notifyAndWait(
        'textDocument/didOpen',
        { textDocument: { uri: uri(path), languageId: 'markdown', version: ++version, text } },
        version,
      ),
    type: (path, change) =>
      notifyAndWait(
        'textDocument/didChange',
        { textDocument: { uri: uri(path), version: ++version }, contentChanges: [change] },
        version,
      ),
    changed: (paths) =>
      notifyAndWait(
        'workspace/didChangeWatchedFiles',
        { changes: paths.map((path) => ({ uri: uri(path), type: 2 })) },
        'idle',
      ),
    memory: () => megabytes('VmRSS'),
    peakMemory: () => megabytes('VmHWM'),
    stop: () => child.kill(),
  };
}
