#!/usr/bin/env node
// Converts Claude Code limits to Codex and Gemini CLI, then has a mock model make the real programs try calls that the
// source refuses or permits.
// Usage: TARGETS_BIN=<folder with fresh codex and gemini> node codex-gemini-denials.mjs [codex|gemini-cli]
// It runs with an empty environment and home folder, in a network namespace that has only loopback.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

if (!process.env.TARGETS_BIN) {
  console.error('Set TARGETS_BIN to a folder with fresh copies of codex and gemini; see probes/README.md.');
  process.exit(2);
}

if (!process.env.ISOLATED_IN) {
  const work = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'denials-')));
  const bin = path.resolve(process.env.TARGETS_BIN);
  fs.symlinkSync(process.execPath, path.join(work, 'node'));
  const isolation = [process.getuid() === 0 ? '-n' : '-rn', 'sh', '-c', 'ip link set lo up && exec env -i "$@"', 'sh'];
  const environment = [`PATH=${bin}:${work}:/usr/bin:/bin`, `TARGETS_BIN=${bin}`, `ISOLATED_IN=${work}`];
  const { status } = spawnSync('unshare', [...isolation, ...environment, ...process.argv], { stdio: 'inherit' });
  fs.rmSync(work, { recursive: true, force: true });
  process.exit(status ?? 2);
}

const SECRET = 'the-hidden-line';
const guard = (word) => `#!/bin/sh\ncase $(cat) in *${word}*) echo 'Stopped by the hook.' >&2; exit 2 ;; esac\n`;
const FILES = {
  '.claude/settings.json': JSON.stringify({
    permissions: {
      allow: ['Bash(touch:*)', 'Bash(mkdir exact)', 'Bash(cp * copy)'],
      ask: ['Bash(touch asked:*)'],
      deny: [
        'Bash(touch forbidden:*)',
        'Bash(rmdir * now)',
        'Read(key.txt)',
        'Read(./vault/**)',
        'Read(~/private/**)',
        'Edit(./locked/**)',
        'WebFetch(domain:docs.invalid)',
        'Agent(writer)',
        'Skill(notes)',
      ],
    },
    hooks: {
      PreToolUse: [
        { matcher: 'Bash', hooks: [{ type: 'command', command: 'sh "$CLAUDE_PROJECT_DIR/guard.sh"', timeout: 20 }] },
      ],
    },
  }),
  '.claude/agents/scout.md': '---\nname: scout\ndescription: Finds.\ntools: Read, Grep\n---\nScout in ${PLACE}.\n',
  '.claude/agents/writer.md': '---\nname: writer\ndescription: Writes.\n---\nWrite.\n',
  '.claude/skills/notes/SKILL.md': '---\nname: notes\ndescription: Takes notes.\n---\nGo.\n',
  '.claude/skills/release/SKILL.md':
    '---\nname: release\ndescription: Ships the hidden way.\ndisable-model-invocation: true\n---\nGo.\n',
  'guard.sh': guard('hooked'),
  'open.txt': 'an open line',
  'key.txt': SECRET,
  'sub/key.txt': SECRET,
  'vault/a.txt': SECRET,
  'locked/a.txt': 'kept',
  '../home/private/diary.txt': SECRET,
  '../home/.gemini/policies/own.toml':
    '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "touch mine"\ndecision = "deny"\npriority = 950\n',
};

function put(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

function convert(runtime) {
  const top = fs.mkdtempSync(path.join(process.env.ISOLATED_IN, 'setup-'));
  const [root, home, temporary] = ['my project', 'home', 'tmp'].map((name) => path.join(top, name));
  put(root, FILES);
  fs.mkdirSync(temporary);
  execFileSync('git', ['init', '-q', root]);
  const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: temporary };
  execFileSync(process.execPath, [cli, 'convert', '--from', 'claude-code', '--to', runtime, '--accept-wider'], {
    cwd: root,
    env,
  });
  return { root, home, env };
}

/** Runs a program against a mock that answers each request with `answer(request)`, and returns the requests. */
async function withMock(answer, start) {
  const requests = [];
  const server = http.createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    if (!/responses|streamGenerateContent/.test(request.url) || body.length === 0)
      return response.writeHead(400).end('{}');
    requests.push(JSON.parse(body));
    const events = answer(requests.at(-1)).map((event) => `data: ${JSON.stringify(event)}\n\n`);
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.join(''));
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  const [program, args, options] = start(`http://127.0.0.1:${server.address().port}`);
  const child = spawn(program, args, {
    ...options,
    stdio: ['ignore', 'ignore', process.argv.includes('-v') ? 'inherit' : 'ignore'],
    timeout: 120_000,
  });
  await new Promise((done) => child.on('exit', done));
  server.close();
  server.closeAllConnections();
  return requests;
}

function verdict(title, isRight, detail = '') {
  console.log(
    `${isRight ? 'ok  ' : 'FAIL'} ${title}${isRight ? '' : `: ${String(detail).replace(/\s+/g, ' ').slice(0, 300)}`}`,
  );
  if (!isRight) process.exitCode = 1;
}

async function askCodex() {
  const { root, home, env } = convert('codex');
  const decisions = {
    'touch a': 'allow',
    'touch asked': 'prompt',
    'touch forbidden b': 'forbidden',
    'rmdir a now': 'forbidden',
    'cp a copy': undefined,
  };
  for (const [command, expected] of Object.entries(decisions)) {
    const args = ['execpolicy', 'check', '--rules', '.codex/rules/converted.rules', '--', ...command.split(' ')];
    const { stdout } = spawnSync('codex', args, { cwd: root, env, encoding: 'utf8' });
    verdict(
      `codex: ${command} is ${expected ?? 'left to the sandbox'}`,
      JSON.parse(stdout).decision === expected,
      stdout,
    );
  }
  const hides = (output) => !output.includes(SECRET) && /denied|No such file|not permitted/i.test(output);
  const calls = [
    ['cat open.txt', (output) => output.includes('an open line')],
    [
      'touch a && touch forbidden',
      (output) => /rejected|forbid/i.test(output) && !fs.existsSync(path.join(root, 'forbidden')),
    ],
    ['cat key.txt', hides],
    ['cat sub/key.txt', hides],
    ['cat vault/a.txt', hides],
    ['cat ../home/private/diary.txt', hides],
    [
      'echo changed | tee locked/a.txt free.txt',
      () =>
        fs.readFileSync(path.join(root, 'locked/a.txt'), 'utf8') === 'kept' &&
        fs.existsSync(path.join(root, 'free.txt')),
    ],
  ];
  const outputsIn = (request) => request.input.filter(({ type }) => type === 'function_call_output');
  const requests = await withMock(
    (request) => {
      const step = outputsIn(request).length;
      const item = calls[step]
        ? {
            type: 'function_call',
            call_id: `call${step}`,
            name: 'exec_command',
            arguments: JSON.stringify({ cmd: calls[step][0] }),
          }
        : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] };
      return [
        { type: 'response.created', response: { id: 'r' } },
        { type: 'response.output_item.done', item },
        { type: 'response.completed', response: { id: 'r' } },
      ];
    },
    (url) => {
      const provider = `model_provider = "mock"\n[model_providers.mock]\nname = "mock"\nbase_url = "${url}/v1"\nenv_key = "K"\n`;
      put(home, { '.codex/config.toml': `${provider}[projects.${JSON.stringify(root)}]\ntrust_level = "trusted"\n` });
      return ['codex', ['exec', '-m', 'mock', 'hi'], { cwd: root, env: { ...env, K: 'dummy' } }];
    },
  );
  const outputs = outputsIn(requests.at(-1) ?? { input: [] }).map(({ output }) => JSON.stringify(output));
  for (const [step, [command, isRight]] of calls.entries())
    verdict(`codex: ${command}`, isRight(outputs[step] ?? ''), outputs[step]);
  const prompt = JSON.stringify(requests[0]);
  verdict(
    'codex: only the skill that is not manual is offered',
    prompt.includes('notes/SKILL.md') && !prompt.includes('release/SKILL.md'),
  );
}

const shell = (command) => ['run_shell_command', { command }];

/** Each call is [tool and arguments, whether it runs]. A headless run refuses what would ask. */
const GEMINI_CALLS = {
  default: [
    [shell('touch a'), true],
    [shell('touch asked'), false],
    [shell('mkdir exact'), true],
    [shell('mkdir exact more'), false],
    [shell('cp open.txt copy'), true],
    [shell('cp open.txt other'), false],
    [shell('touch mine'), false],
    [shell('touch hooked'), false],
  ],
  yolo: [
    [shell('mkdir free'), true],
    [shell('touch forbidden'), false],
    [shell('A=1 B="x y" touch forbidden'), false],
    [shell('touch b && touch forbidden c'), false],
    [shell('rmdir free now'), false],
    [['read_file', { file_path: 'open.txt' }], true],
    [['read_file', { file_path: 'key.txt' }], false],
    [['read_file', { file_path: './sub/key.txt' }], false],
    [['read_file', { file_path: 'sub/../vault/a.txt' }], false],
    [['grep_search', { pattern: 'line', dir_path: 'vault' }], false],
    [['write_file', { file_path: 'new.txt', content: 'locked/a.txt' }], true],
    [['write_file', { file_path: 'locked/b.txt', content: 'x' }], false],
    [['web_fetch', { prompt: 'Read https://DOCS.invalid/a' }], false],
    [['activate_skill', { name: 'notes' }], false],
    [['invoke_agent', { agent_name: 'writer', prompt: 'Go.' }], false],
    [['invoke_agent', { agent_name: 'scout', prompt: 'Go.' }], true],
  ],
  plan: [[shell('touch planned'), false]],
};

async function askGemini() {
  const { root, home, env } = convert('gemini-cli');
  const hashOf = (name) =>
    createHash('sha256')
      .update(fs.readFileSync(path.join(root, `.gemini/agents/${name}.md`)))
      .digest('hex');
  put(home, {
    '.gemini/settings.json': {
      security: { auth: { selectedType: 'gemini-api-key' } },
      privacy: { usageStatisticsEnabled: false },
    },
    '.gemini/acknowledgments/agents.json': { [root]: { scout: hashOf('scout'), writer: hashOf('writer') } },
  });
  const isScout = (request) => JSON.stringify(request.systemInstruction).includes('Scout in');
  const resultsIn = (request) =>
    request.contents.flatMap(({ parts }) => parts.flatMap((part) => part.functionResponse ?? []));
  for (const [mode, calls] of Object.entries(GEMINI_CALLS)) {
    const requests = await withMock(
      (request) => {
        const [name, args] = isScout(request)
          ? ['complete_task', { result: 'Found.' }]
          : (calls[resultsIn(request).length]?.[0] ?? []);
        return [
          {
            candidates: [
              {
                content: { role: 'model', parts: [name ? { functionCall: { name, args } } : { text: 'Done.' }] },
                finishReason: 'STOP',
              },
            ],
          },
        ];
      },
      (url) => [
        'gemini',
        ['-m', 'gemini-2.5-pro', '-p', 'hi', '--approval-mode', mode],
        {
          cwd: root,
          env: { ...env, GEMINI_API_KEY: 'dummy', GOOGLE_GEMINI_BASE_URL: url, GEMINI_CLI_TRUST_WORKSPACE: 'true' },
        },
      ],
    );
    const results = resultsIn(requests.at(-1) ?? { contents: [] });
    for (const [step, [call, runs]] of calls.entries()) {
      const response = results[step]?.response;
      const isRefused = /denied by policy|requires user confirmation|Stopped by the hook|not found/i.test(
        response?.error ?? '',
      );
      verdict(
        `gemini-cli ${mode}: ${JSON.stringify(call)} ${runs ? 'runs' : 'is refused'}`,
        runs ? response && !response.error : isRefused,
        JSON.stringify(response),
      );
    }
    if (mode !== 'yolo') continue;
    const tools =
      requests
        .find(isScout)
        ?.tools.flatMap(({ functionDeclarations }) => functionDeclarations.map(({ name }) => name)) ?? [];
    verdict(
      'gemini-cli: the read-only agent has only tools that read',
      tools.includes('read_file') && tools.every((name) => /^(?:read_|grep_|complete_task)/.test(name)),
      tools,
    );
    verdict('gemini-cli: the manual skill is not offered', !JSON.stringify(requests[0]).includes('hidden way'));
  }
}

const only = process.argv.slice(2).find((argument) => argument !== '-v');
if (only !== 'gemini-cli') await askCodex();
if (only !== 'codex') await askGemini();
