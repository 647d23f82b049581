// Pinned programs and real files from npm, kept in the user's cache folder. None of it is part of the project.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const CACHE =
  process.env.AGENTWRIGHT_TOOLS ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'agentwright');

export const CORPUS = [
  'ecc-universal@2.0.0',
  'cc-sdd@3.0.2',
  'claude-flow@3.43.0',
  'oh-my-claude-sisyphus@5.5.0',
  'get-shit-done-cc@1.42.3',
  'bmad-method@6.12.0',
  'openclaw@2026.9.6',
];

/** Fills a folder once. One that was left half done does not count. */
function cached(group, spec, fill) {
  const folder = join(CACHE, group, spec.replaceAll('/', '+'));
  if (existsSync(folder) && !spec.endsWith('@latest')) return folder;
  const draft = `${folder}.partial`;
  for (const path of [draft, folder]) rmSync(path, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  console.error(`Fetching ${spec}`);
  fill((program, ...args) => execFileSync(program, args, { cwd: draft, encoding: 'utf8' }).trim(), draft);
  renameSync(draft, folder);
  return folder;
}

/** The files of a package. Nothing in it is run. */
export function unpacked(spec) {
  return cached('packages', spec, (run) => {
    const archive = run('npm', 'pack', '--ignore-scripts', '--silent', spec);
    run('tar', '-xzf', archive, '--strip-components=1');
    run('rm', archive);
  });
}

/** The `node_modules` folder of a fresh copy of a program. */
export function installed(spec) {
  const folder = cached('programs', spec, (run, draft) => {
    writeFileSync(join(draft, 'package.json'), '{}');
    run('npm', 'install', '--silent', '--no-audit', '--no-fund', spec);
  });
  return join(folder, 'node_modules');
}
