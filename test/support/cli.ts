import { spawnSync } from 'node:child_process';
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** A project and a home folder on disk for one test, and the built CLI to run in them. */
export function onDisk(files) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), 'agentwright-')));
  onTestFinished(() => rmSync(base, { recursive: true, force: true }));
  const [root, home] = [join(base, 'my project'), join(base, 'home')];
  const path = (name) => (name.startsWith('~/') ? join(home, name.slice(2)) : join(root, name));
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    if (typeof content === 'string' && content.startsWith('-> ')) symlinkSync(content.slice(3), path(name));
    else writeFileSync(path(name), content, { mode: name.endsWith('.sh') ? 0o755 : 0o644 });
  };
  for (const folder of [join(root, '.git'), home]) mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) write(name, content);
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home };
  /** `preload` is code for the CLI's process to run first, and `fileBlocks` limits the size of what it writes. */
  const runWith = ({ preload, fileBlocks }, ...args) => {
    const script = join(base, 'preload.cjs');
    if (preload) writeFileSync(script, preload);
    const [program, ...rest] = [
      ...(fileBlocks ? ['sh', '-c', `ulimit -f ${fileBlocks} && exec "$@"`, 'sh'] : []),
      ...[process.execPath, '--max-old-space-size=1024', ...(preload ? ['--require', script] : []), CLI, ...args],
    ];
    // The test's own timeout cannot end a call that blocks.
    return spawnSync(program, rest, { cwd: root, env, encoding: 'utf8', maxBuffer: 1 << 28, timeout: 120_000 });
  };
  const run = (...args) => runWith({}, ...args);
  const json = (...args) => JSON.parse(run(...args, '--format', 'json').stdout);
  return { root, home, env, path, write, run, runWith, json, read: (name) => readFileSync(path(name), 'utf8') };
}

/** All that is below a folder, by path: each link's target, and each file's mode and bytes. */
export function snapshot(root, below = '') {
  const entries = readdirSync(join(root, below)).flatMap((name) => {
    const [key, path] = [below + name, join(root, below, name)];
    const stat = lstatSync(path);
    if (stat.isDirectory()) return [[key, 'folder'], ...Object.entries(snapshot(root, `${key}/`))];
    if (stat.isSymbolicLink()) return [[key, `-> ${readlinkSync(path)}`]];
    return [[key, `${(stat.mode & 0o777).toString(8)} ${readFileSync(path, 'latin1')}`]];
  });
  return Object.fromEntries(entries);
}
