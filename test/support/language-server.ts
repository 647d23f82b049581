import { spawn } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { CLI, onDisk } from './cli';

/** The built server on standard streams, over a project on disk. `folders` are the workspace's, from its root. */
export async function serve(files, { folders = ['.'], capabilities = {}, initializationOptions } = {}) {
  const disk = onDisk(files);
  const child = spawn(process.execPath, [CLI, 'lsp'], { cwd: disk.root, env: disk.env });
  const connection = createProtocolConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  onTestFinished(() => child.kill());
  const uri = (path) => pathToFileURL(disk.path(path)).href;
  const published = new Map();
  connection.onNotification(
    'textDocument/publishDiagnostics',
    (each) => void published.set(decodeURI(each.uri), each.diagnostics),
  );
  connection.onRequest('client/registerCapability', () => null);
  connection.listen();
  const workspaceFolders = folders.map((name) => ({ name, uri: uri(name) }));
  await connection.sendRequest('initialize', {
    processId: null,
    rootUri: null,
    workspaceFolders,
    capabilities,
    initializationOptions,
  });
  await connection.sendNotification('initialized', {});
  let version = 0;
  const diagnostics = (path) => published.get(decodeURI(uri(path))) ?? [];
  return {
    ...disk,
    uri,
    diagnostics,
    request: (method, params) => connection.sendRequest(method, params),
    notify: (method, params) => connection.sendNotification(method, params),
    at: (method, path, line, character, more) =>
      connection.sendRequest(`textDocument/${method}`, {
        textDocument: { uri: uri(path) },
        position: { line, character },
        ...more,
      }),
    open: (path, text = disk.read(path)) =>
      connection.sendNotification('textDocument/didOpen', {
        textDocument: { uri: uri(path), languageId: 'markdown', version, text },
      }),
    type: (path, text) =>
      connection.sendNotification('textDocument/didChange', {
        textDocument: { uri: uri(path), version: ++version },
        contentChanges: [{ text }],
      }),
    close: (path) => connection.sendNotification('textDocument/didClose', { textDocument: { uri: uri(path) } }),
    changed: (...paths) =>
      connection.sendNotification('workspace/didChangeWatchedFiles', {
        changes: paths.map((path) => ({ uri: uri(path), type: 2 })),
      }),
    expectRules: (path, rules) =>
      expect.poll(() => diagnostics(path).map(({ code }) => code), { timeout: 30_000 }).toEqual(rules),
  };
}
