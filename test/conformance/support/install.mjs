// Installs fresh copies of the programs. This is the only step that uses the network.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { installed } from '../../support/downloads.mjs';
import { PINNED } from '../pinned.mjs';

/** The first Node of at least this version: the one given, this one, or one on the PATH. */
function findNode(least) {
  const onPath = (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, 'node'));
  const given = process.env.OPENCLAW_NODE && path.resolve(process.env.OPENCLAW_NODE);
  const node = (given ? [given] : [process.execPath, ...onPath]).find((candidate) => {
    const { stdout } = spawnSync(candidate, ['-p', 'process.versions.node'], { encoding: 'utf8' });
    return stdout && stdout.localeCompare(least, 'en', { numeric: true }) >= 0;
  });
  if (given && !node) throw new Error(`OPENCLAW_NODE is not Node ${least} or later.`);
  return node;
}

/** A package's install scripts must run on the Node that it asks for. */
function installedWith(node, spec) {
  const { PATH } = process.env;
  process.env.PATH = `${path.dirname(node)}${path.delimiter}${PATH}`;
  try {
    return installed(spec);
  } finally {
    process.env.PATH = PATH;
  }
}

/** The programs by runtime id. One that needs a newer Node than can be found is left out. */
export function install(runtimes, { latest = false } = {}) {
  const programs = {};
  for (const id of runtimes) {
    const pinned = PINNED[id];
    const node = pinned.node ? findNode(pinned.node) : process.execPath;
    if (!node) continue;
    const modules = installedWith(node, `${pinned.package}@${latest ? 'latest' : pinned.version}`);
    const folder = path.join(modules, pinned.package);
    const { version } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
    programs[id] = { name: pinned.name, version, folder, node, file: path.join(modules, '.bin', pinned.command) };
  }
  return programs;
}
