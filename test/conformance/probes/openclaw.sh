#!/bin/sh
# Prints the skills, agents and load errors that the real OpenClaw finds in a workspace.
# Usage: OPENCLAW_BIN=<openclaw.mjs> OPENCLAW_NODE=<Node 24.16 or later> openclaw.sh DIR [--gates]
# Output: sorted lines "skill NAME", "agent NAME", "error TEXT", "warning TEXT"; built-ins are left out.
# --gates adds "gate NAME JSON": the requirements and the installer that OpenClaw kept for each skill.
# A file DIR/.openclaw/openclaw.json is used as the configuration and validated.
# Exit: 0 when OpenClaw was asked (even if it rejected files), 2 when it could not be.
# Runs on a copy of DIR with an empty HOME and environment, in a network namespace that has only loopback.
# That is no file sandbox: use it on projects you wrote.
set -eu
[ $# -ge 1 ] && [ -d "$1" ] || { echo "usage: $0 DIR [--gates]" >&2; exit 2; }
[ -f "${OPENCLAW_BIN:-}" ] || { echo "set OPENCLAW_BIN to the openclaw.mjs of a fresh npm copy" >&2; exit 2; }
bin=$(realpath "$OPENCLAW_BIN")
node=$("${OPENCLAW_NODE:-node}" -p process.execPath)
work=$(cd "$(mktemp -d)" && pwd -P)
trap 'rm -rf "$work"' EXIT
mkdir "$work/project" "$work/home" "$work/tmp" "$work/node"
ln -s "$node" "$work/node/node"
tar -C "$1" --exclude=.git --exclude=node_modules -cf - . | tar -C "$work/project" -xf -
cat >"$work/ask.mjs" <<'JS'
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const [bin, work, option] = process.argv.slice(2);
const root = path.join(work, 'project');
const lines = new Set();
const say = (kind, text) => lines.add(`${kind} ${text.replaceAll(`${root}/`, '').replace(/\x1b\[[\d;]*m/g, '').replace(/\s+/g, ' ').trim()}`);

function run(...args) {
  const files = ['out', 'err'].map((name) => path.join(work, name));
  const env = { ...process.env, OPENCLAW_WORKSPACE_DIR: root };
  const stdio = ['ignore', ...files.map((file) => fs.openSync(file, 'w'))];
  const { error } = spawnSync(process.execPath, [bin, ...args, '--json'], { cwd: root, env, stdio, timeout: 120_000, killSignal: 'SIGKILL' });
  const [out, err] = files.map((file) => fs.readFileSync(file, 'utf8'));
  if (error || !/^[[{]/.test(out)) {
    console.error(`openclaw ${args.join(' ')} gave no answer: ${error?.message ?? err}`);
    process.exit(2);
  }
  return { answer: JSON.parse(out), err };
}

function configure() {
  const own = path.join(root, '.openclaw/openclaw.json');
  if (!fs.existsSync(own)) return;
  const config = path.join(process.env.HOME, '.openclaw/openclaw.json');
  fs.cpSync(own, config);
  const { answer } = run('config', 'validate');
  for (const issue of answer.issues ?? []) say('error', `openclaw.json ${issue.path}: ${issue.message}`);
  for (const issue of answer.warnings ?? []) say('warning', `openclaw.json ${issue.path}: ${issue.message}`);
  if (answer.valid) for (const { id } of run('agents', 'list').answer) if (id !== 'main') say('agent', id);
  // With several agents the listing would have to name one, and a refused file would stop it.
  const limits = answer.valid && /maxSkillsLoaded|maxCandidates/.test(fs.readFileSync(own, 'utf8')) && run('config', 'get', 'skills').answer.limits;
  if (limits) fs.writeFileSync(config, JSON.stringify({ skills: { limits } }));
  else fs.rmSync(config);
}

configure();
const { answer, err } = run('skills', 'list');
for (const [text] of err.matchAll(/Skipping .*/g)) say('error', text);
for (const { name, source } of answer.skills) {
  if (source !== 'openclaw-workspace' && source !== 'agents-skills-project') continue;
  say('skill', name);
  if (option !== '--gates') continue;
  const { requirements, install } = run('skills', 'info', name).answer;
  const kept = Object.entries({ ...requirements, install: install.map(({ kind }) => kind) }).filter(([, list]) => list.length > 0);
  say('gate', `${name} ${JSON.stringify(Object.fromEntries(kept))}`);
}
process.stdout.write([...lines].sort().map((line) => `${line}\n`).join(''));
JS
flags=-n
[ "$(id -u)" = 0 ] || flags=-rn
unshare "$flags" sh -c 'ip link set lo up && exec env -i "$@"' sh \
  PATH="$work/node:/usr/bin:/bin" HOME="$work/home" TMPDIR="$work/tmp" \
  "$node" "$work/ask.mjs" "$bin" "$work" "${2:-}" || exit 2
