#!/usr/bin/env node
// Converts real Claude Code setups to each runtime that can be asked offline, and from there back to Claude Code.
// The real program must list every skill and agent that was written, report no load error, and refuse a denied command.
// Usage: TARGETS_BIN=<folder with the CLIs> CLAUDE_BIN=<binary> node conversions.mjs [--only REGEX] [SETUP_FOLDER...]
// With OPENCLAW_BIN (and OPENCLAW_NODE) it also asks OpenClaw. Without folders it fetches two packages from npm.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const PACKAGES = ['claude-flow@3.43.0', 'oh-my-claude-sisyphus@5.5.0'];
const PROGRAMS = { codex: 'codex', 'gemini-cli': 'gemini', copilot: 'copilot', opencode: 'opencode' };
/** What is taken from a setup. Hooks and MCP servers stay behind, because a program that is asked would run them. */
const PARTS = ['CLAUDE.md', 'skills', 'commands', 'agents']
  .flatMap((name) => [name, `.claude/${name}`])
  .concat('.claude/rules');
/** The others have no project file that denies one command, so the conversion must report the rule. */
const DENY_COMMANDS = ['codex', 'gemini-cli', 'opencode'];
const DENIED = 'Bash(touch forbidden:*)';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', default: '' } },
});
if (!process.env.TARGETS_BIN || !process.env.CLAUDE_BIN) {
  console.error('Set TARGETS_BIN and CLAUDE_BIN to fresh copies of the programs; see probes/README.md.');
  process.exit(2);
}
const bin = path.resolve(process.env.TARGETS_BIN);
const work = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'conversions-')));
process.on('exit', () => fs.rmSync(work, { recursive: true, force: true }));

function newFolder(name) {
  return fs.mkdtempSync(path.join(work, `${name}-`));
}

function run(command, args, options) {
  const { status, stdout, stderr } = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 1 << 28, ...options });
  if (status !== 0)
    throw new Error(`${path.basename(args[0])} exited with ${status}: ${(stderr || stdout).slice(0, 400)}`);
  return stdout;
}

function fetchPackage(spec) {
  const folder = newFolder('package');
  const archive = execFileSync('npm', ['pack', '--ignore-scripts', '--silent', spec], {
    cwd: folder,
    encoding: 'utf8',
  });
  execFileSync('tar', ['-xzf', archive.trim()], { cwd: folder });
  return path.join(folder, 'package');
}

function readJson(file) {
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined;
}

/** A copy of the setup that runs nothing, and that denies one command. */
function inertCopy(from) {
  const root = newFolder('source');
  const write = (name, value) => {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), JSON.stringify(value, undefined, 2));
  };
  for (const part of PARTS.filter((name) => fs.existsSync(path.join(from, name)))) {
    fs.cpSync(path.join(from, part), path.join(root, part), { recursive: true });
  }
  for (const name of fs.readdirSync(root, { recursive: true }).filter((each) => each.endsWith('.md'))) {
    const file = path.join(root, name);
    const withoutRunners = (header) => header.replace(/^(?:hooks|mcpServers):.*\n(?:(?:[ \t]|- ).*\n|\r?\n)*/gm, '');
    if (fs.lstatSync(file).isFile())
      fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/^\uFEFF?---[\s\S]*?\n---/, withoutRunners));
  }
  const manifest = readJson(path.join(from, '.claude-plugin/plugin.json'));
  if (manifest) write('.claude-plugin/plugin.json', { name: manifest.name });
  const { allow = [], ask = [], deny = [] } = readJson(path.join(from, '.claude/settings.json'))?.permissions ?? {};
  write('.claude/settings.json', { permissions: { allow: [...allow, 'Bash(touch:*)'], ask, deny: [...deny, DENIED] } });
  return root;
}

/** Widenings are accepted, so that every subagent is written and has to load. */
function convert(source, from, to) {
  const root = newFolder(to);
  const args = [
    here('../../dist/cli.js'),
    'convert',
    source,
    '--from',
    from,
    '--to',
    to,
    '--accept-wider',
    '--format',
    'json',
  ];
  const { written, losses } = JSON.parse(run(process.execPath, args, { cwd: root, env: { HOME: newFolder('home') } }));
  const named = (kind, pattern) =>
    written.flatMap((file) => pattern.exec(file)?.[1] ?? []).map((name) => `${kind} ${name}`);
  const expected = [
    ...named('skill', /^(?:\.\w+\/)?skills\/([^/]+)\/SKILL\.md$/),
    ...named('agent', /^\.openclaw\/workspace-([^/]+)\/AGENTS\.md$/),
    ...named('agent', /^\.\w+\/agents\/([^/.]+)\.(?:agent\.md|md|toml)$/),
  ];
  return { root, expected, losses };
}

const isolated = (...args) =>
  run('sh', [here('probes/load/isolate.sh'), here('probes/converted.mjs'), ...args], {
    env: { ...process.env, WORK: work },
  });

function listing(runtime, root) {
  if (runtime === 'claude-code') return isolated('list', root);
  if (runtime === 'openclaw') return run('sh', [here('probes/openclaw.sh'), root]);
  const env = { TARGETS_CACHE: path.join(work, 'cache'), ...process.env };
  const offered = run('sh', [here('probes/targets.sh'), root, PROGRAMS[runtime]], { env });
  // Codex does not offer a manual-only skill to the model, so it is asked for its whole list.
  return runtime === 'codex' ? offered + isolated('codexSkills', root, runtime, bin) : offered;
}

function judge(label, runtime, { root, expected }, keepsDeny) {
  const lines = listing(runtime, root).split('\n');
  const denial = keepsDeny ? isolated('deny', root, runtime, bin).trim() : 'reported as lost';
  const problems = [
    ...(expected.length === 0 ? ['nothing was written'] : []),
    ...expected.filter((line) => !lines.includes(line)).map((line) => `not listed: ${line}`),
    ...lines.filter((line) => line.startsWith('error ')),
    ...(denial.startsWith('error ') ? [denial] : []),
  ];
  const tally = (kind) => `${expected.filter((line) => line.startsWith(kind)).length} ${kind}s`;
  console.log(
    `${problems.length > 0 ? 'FAIL' : 'ok  '} ${label}: ${tally('skill')}, ${tally('agent')}; deny rule ${denial}`,
  );
  for (const problem of problems.slice(0, 20)) console.log(`       ${problem.slice(0, 300)}`);
  if (problems.length > 0) process.exitCode = 1;
}

function reportsLostDeny({ root, losses }) {
  const lineOf = ({ file, line }) => fs.readFileSync(path.resolve(root, file), 'utf8').split('\n')[line - 1];
  return losses.some((loss) => loss.kind === 'unenforced' && lineOf(loss).includes(DENIED));
}

const runtimes = [...Object.keys(PROGRAMS), ...(process.env.OPENCLAW_BIN ? ['openclaw'] : [])];
for (const setup of positionals.length > 0 ? positionals : PACKAGES) {
  const source = inertCopy(positionals.length > 0 ? setup : fetchPackage(setup));
  for (const runtime of runtimes.filter((id) => new RegExp(values.only).test(id))) {
    const there = convert(source, 'claude-code', runtime);
    const back = convert(there.root, runtime, 'claude-code');
    const keepsDeny = DENY_COMMANDS.includes(runtime) || !reportsLostDeny(there);
    judge(`${path.basename(setup)} to ${runtime}`, runtime, there, keepsDeny);
    judge(`${path.basename(setup)} from ${runtime} to claude-code`, 'claude-code', back, keepsDeny);
  }
}
