// Checks real projects and shows what a change does to their findings. docs/accuracy.md says how to use it.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { CORPUS, unpacked } from '../support/downloads.mjs';
import { changeReport, countReport, findingLine, sample } from './report.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const USAGE =
  'Usage: npm run corpus -- [--base REVISION | --list | --sample N [--seed TEXT]] [--rule ID] [--severity LEVEL] [FOLDER...]';

function readArguments() {
  const text = { type: 'string' };
  const flag = { type: 'boolean' };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { base: text, list: flag, sample: text, seed: text, rule: text, severity: text, help: flag },
  });
  if (values.sample !== undefined && !/^[1-9]\d*$/.test(values.sample)) throw new Error('--sample takes a count.');
  if (![undefined, 'error', 'warning', 'info'].includes(values.severity)) {
    throw new Error('--severity takes error, warning or info.');
  }
  // npm starts a script in the package's folder, and keeps the caller's in INIT_CWD.
  return { ...values, folders: positionals.map((folder) => resolve(process.env.INIT_CWD ?? '.', folder)) };
}

/** Builds a git revision in `folder`, with the checkout's libraries, and gives its CLI. */
function build(revision, folder) {
  const archive = join(folder, 'source.tar');
  mkdirSync(folder);
  execFileSync('git', ['archive', '--output', archive, '--end-of-options', revision], { cwd: ROOT, stdio: 'pipe' });
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  execFileSync(process.execPath, ['scripts/build.mjs'], { cwd: folder });
  return join(folder, 'dist/cli.js');
}

function check(cli, folder, home) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [cli, 'check', '--format', 'json'], {
    cwd: folder,
    env: { HOME: home, USERPROFILE: home },
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  if (error?.code === 'ENOENT' || error?.code === 'ENOTDIR') throw new Error(`${folder} is not a folder.`);
  if (!stdout || status > 1) throw new Error(`The check of ${folder} did not finish: ${error?.message ?? stderr}`);
  const { files, findings } = JSON.parse(stdout);
  return { files, findings: findings.map((finding) => ({ project: basename(folder), ...finding })) };
}

function report(options, scratch) {
  const home = join(scratch, 'home');
  mkdirSync(home);
  const folders = options.folders.length > 0 ? options.folders : CORPUS.map(unpacked);
  const isWanted = ({ rule, severity }) =>
    rule === (options.rule ?? rule) && severity === (options.severity ?? severity);
  const checkAll = (cli) => {
    const results = folders.map((folder) => check(cli, folder, home));
    const files = results.reduce((sum, result) => sum + result.files, 0);
    return { files, findings: results.flatMap((result) => result.findings).filter(isWanted) };
  };
  const before = options.base && checkAll(build(options.base, join(scratch, 'base')));
  const { files, findings } = checkAll(join(ROOT, 'dist/cli.js'));
  if (before) return changeReport(before.findings, findings);
  if (options.sample) return sample(findings, Number(options.sample), options.seed ?? '').map(findingLine);
  if (options.list) return findings.map(findingLine);
  return [...countReport(findings), '', `Projects: ${folders.length}. Files: ${files}.`];
}

const scratch = mkdtempSync(join(tmpdir(), 'agentwright-corpus-'));
try {
  const options = readArguments();
  console.log(options.help ? USAGE : report(options, scratch).join('\n'));
} catch (error) {
  console.error(`${error.message.trim()}\n${USAGE}`);
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
