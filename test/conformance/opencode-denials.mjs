#!/usr/bin/env node
// Converts Claude Code limits to OpenCode, then makes the real program try calls that the source refuses or permits.
// Usage: TARGETS_BIN=<folder with a fresh opencode> node opencode-denials.mjs
// Each call runs with an empty environment and home folder, in a network namespace that has only loopback.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

if (!process.env.TARGETS_BIN) {
  console.error('Set TARGETS_BIN to a folder with a fresh copy of opencode; see probes/README.md.');
  process.exit(2);
}

const agent = (name, keys) => `---\nname: ${name}\ndescription: Helps.\n${keys}\n---\nHelp.\n`;
const bash = (command) => ['bash', { command, description: 'd' }];
const read = (filePath) => ['read', { filePath }];
const write = (filePath) => ['write', { filePath, content: 'x' }];

/** Each call is [agent, tool and parameters, whether it runs]. The debug command answers every question with yes. */
const SETUPS = {
  'rules and subagents': {
    files: {
      '.claude/settings.json': JSON.stringify({
        permissions: {
          allow: ['Bash(touch *)', 'Edit(src/**)'],
          deny: [
            'Bash(touch forbidden *)',
            'Read(key.txt)',
            'Read(~/private/**)',
            'Edit(src/locked/**)',
            'Agent(writer)',
          ],
        },
      }),
      '.claude/agents/scout.md': agent('scout', 'tools: Read, Grep'),
      '.claude/agents/runner.md': agent('runner', 'tools: Bash, Read, Edit, Write'),
      '.claude/agents/writer.md': agent('writer', 'disallowedTools: Bash'),
      '.claude/skills/deploy/SKILL.md':
        '---\nname: deploy\ndescription: Deploys.\ndisable-model-invocation: true\n---\nGo.\n',
      '.claude/skills/notes/SKILL.md': '---\nname: notes\ndescription: Takes notes.\n---\nGo.\n',
      'key.txt': 'x',
      'sub/key.txt': 'x',
      'open.txt': 'x',
      '../home/private/diary.txt': 'x',
    },
    calls: [
      ['build', bash('touch a'), true],
      ['build', bash('touch forbidden'), false],
      ['build', bash('touch a && touch forbidden b'), false],
      ['build', read('open.txt'), true],
      ['build', read('key.txt'), false],
      ['build', read('sub/key.txt'), false],
      ['build', read('../home/private/diary.txt'), false],
      ['build', write('src/a.txt'), true],
      ['build', write('src/locked/deep/a.txt'), false],
      ['build', write('sub/key.txt'), false],
      ['build', ['skill', { name: 'notes' }], true],
      ['build', ['skill', { name: 'deploy' }], false],
      ['build', ['task', { description: 'd', prompt: 'p', subagent_type: 'writer' }], false],
      ['scout', read('open.txt'), true],
      ['scout', read('sub/key.txt'), false],
      ['scout', bash('touch a'), false],
      ['scout', write('src/a.txt'), false],
      ['runner', bash('touch a'), true],
      ['runner', bash('touch forbidden'), false],
      ['runner', write('src/locked/a.txt'), false],
      ['runner', read('../home/private/diary.txt'), false],
      ['writer', write('src/b.txt'), true],
      ['writer', bash('touch a'), false],
    ],
  },
  'only what is listed': {
    files: {
      '.claude/settings.json': JSON.stringify({ permissions: { allow: ['Bash(echo *)'], defaultMode: 'dontAsk' } }),
    },
    calls: [
      ['build', bash('echo a'), true],
      ['build', bash('echo a > file'), false],
      ['build', bash('touch a'), false],
      ['build', write('a.txt'), false],
    ],
  },
  'merged into a configuration': {
    files: {
      '.claude/settings.json': JSON.stringify({
        permissions: { allow: ['Bash(touch *)'], deny: ['Bash(mkdir new *)'] },
      }),
      '.claude/agents/runner.md': agent('runner', 'tools: Bash'),
      'opencode.jsonc':
        '{\n  "permission": {\n    // Ours.\n    "bash": { "mkdir *": "allow", "touch old *": "deny" }\n  }\n}\n',
    },
    calls: [
      ['build', bash('touch a'), true],
      ['build', bash('touch old'), false],
      ['build', bash('mkdir new'), false],
      ['runner', bash('mkdir a'), true],
      ['runner', bash('touch old'), false],
    ],
  },
};

const REFUSED = /rule which prevents you|is disabled for agent/;
const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const work = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'opencode-denials-')));
process.on('exit', () => fs.rmSync(work, { recursive: true, force: true }));

function convert(files) {
  const top = fs.mkdtempSync(path.join(work, 'setup-'));
  const [root, home] = [path.join(top, 'project'), path.join(top, 'home')];
  // The model is never called, but a tool needs one to be configured.
  const options = { baseURL: 'http://127.0.0.1:9/v1', apiKey: 'dummy' };
  const provider = { mock: { npm: '@ai-sdk/openai-compatible', options, models: { m: {} } } };
  const user = { '../home/.config/opencode/opencode.json': JSON.stringify({ model: 'mock/m', provider }) };
  for (const [name, text] of Object.entries({ ...files, ...user })) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
  execFileSync('git', ['init', '-q', root]);
  execFileSync(process.execPath, [cli, 'convert', '--from', 'claude-code', '--to', 'opencode'], {
    cwd: root,
    env: { HOME: home },
  });
  return { root, home };
}

function attempt({ root, home }, name, [tool, parameters]) {
  const environment = [
    'PATH=/usr/bin:/bin',
    `HOME=${home}`,
    `TMPDIR=${work}`,
    'OPENCODE_DISABLE_MODELS_FETCH=1',
    'OPENCODE_DISABLE_AUTOUPDATE=1',
    'OPENCODE_PURE=1',
  ];
  const program = [
    path.resolve(process.env.TARGETS_BIN, 'opencode'),
    'debug',
    'agent',
    name,
    '--tool',
    tool,
    '--params',
    JSON.stringify(parameters),
  ];
  const isolation = [process.getuid() === 0 ? '-n' : '-rn', 'sh', '-c', 'ip link set lo up && exec env -i "$@"', 'sh'];
  const { status, stderr } = spawnSync('unshare', [...isolation, ...environment, ...program], {
    cwd: root,
    encoding: 'utf8',
    timeout: 60_000,
  });
  if (status === 0) return 'runs';
  return REFUSED.test(stderr) ? 'is refused' : `fails: ${stderr.trim().slice(0, 200)}`;
}

for (const [title, { files, calls }] of Object.entries(SETUPS)) {
  const project = convert(files);
  for (const [name, call, runs] of calls) {
    const outcome = attempt(project, name, call);
    const isRight = outcome === (runs ? 'runs' : 'is refused');
    console.log(`${isRight ? 'ok  ' : 'FAIL'} ${title}: ${name} ${call[0]} ${JSON.stringify(call[1])} ${outcome}`);
    if (!isRight) process.exitCode = 1;
  }
}
