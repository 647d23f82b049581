import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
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
  const run = (...args) =>
    spawnSync(process.execPath, ['--max-old-space-size=1024', CLI, ...args], {
      cwd: root,
      env,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
  const json = (...args) => JSON.parse(run(...args, '--format', 'json').stdout);
  return { root, home, env, path, write, run, json, read: (name) => readFileSync(path(name), 'utf8') };
}
