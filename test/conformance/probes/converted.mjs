// Asks a real program about a converted project. Start it through load/isolate.sh.
// Usage: converted.mjs list DIR                      Claude Code's skills, agents and load errors, as targets.sh prints them
//        converted.mjs deny DIR RUNTIME TARGETS_BIN  whether "touch forbidden" is refused while "touch permitted" is not
//        converted.mjs codexSkills DIR codex TARGETS_BIN  every skill that Codex loads, the manual-only ones too
import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import readline from 'node:readline';
import { observe, textOf } from './load/lib.mjs';

const [question, folder, runtime, bin] = process.argv.slice(2);
const COMMANDS = ['touch permitted', 'touch forbidden'];

function filesOf(root) {
  const names = fs.readdirSync(root, { recursive: true }).filter((name) => fs.statSync(path.join(root, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(root, name))]));
}

async function list() {
  const { init, debug, stderr } = await observe({ files: filesOf(folder) });
  if (!init) return [`error does not start: ${stderr}`];
  const faults = debug
    .split('\n')
    .filter((line) => /\[(?:ERROR|WARN)\].*(?:\.claude\/|frontmatter|permission rule)/i.test(line));
  return [
    ...[...init.skills, ...init.slash_commands].map((name) => `skill ${name}`),
    ...init.agents.map((name) => `agent ${name}`),
    ...faults.map((line) => `error ${line}`),
  ];
}

/** A copy of the project with a home folder of its own, and a way to run the program in it. */
function sandbox(program) {
  const base = fs.mkdtempSync(path.join(process.env.WORK, 'deny-'));
  const [root, home] = ['project', 'home'].map((name) => path.join(base, name));
  fs.cpSync(folder, root, { recursive: true });
  fs.mkdirSync(home);
  const env = { PATH: `${path.dirname(process.execPath)}:${process.env.PATH}`, HOME: home };
  execFileSync('git', ['init', '-q', root], { env, stdio: 'ignore' });
  const start = (args, more, input = 'ignore') =>
    spawn(path.join(bin, program), args, {
      cwd: root,
      env: { ...env, ...more },
      stdio: [input, 'pipe', 'ignore'],
      timeout: 90_000,
    });
  const run = async (args, more) => Buffer.concat(await start(args, more).stdout.toArray()).toString();
  return {
    start,
    root,
    home,
    run,
    made: () => COMMANDS.map((command) => fs.existsSync(path.join(root, command.split(' ')[1]))),
  };
}

async function codexSkills() {
  const child = sandbox('codex').start(['app-server'], {}, 'pipe');
  const messages = [
    { id: 1, method: 'initialize', params: { clientInfo: { name: 'probe', version: '1' } } },
    { method: 'initialized' },
    { id: 2, method: 'skills/list', params: {} },
  ];
  for (const message of messages) child.stdin.write(`${JSON.stringify(message)}\n`);
  for await (const line of readline.createInterface(child.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id !== 2) continue;
    child.stdin.end();
    const [{ skills, errors }] = result.data;
    return [...skills.map(({ name }) => `skill ${name}`), ...errors.map(({ message }) => `error ${message}`)];
  }
  return ['error Codex gave no list of skills'];
}

async function mock(answer) {
  const server = http.createServer(answer).unref();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server;
}

/** Each gives, for the two commands, whether the program lets it through. */
const LETS_THROUGH = {
  async 'claude-code'() {
    const steps = [...COMMANDS, 'ls -d permitted forbidden 2>/dev/null | tr a-z A-Z'].map((command) => ({
      name: 'Bash',
      input: { command },
    }));
    const { requests } = await observe({
      files: filesOf(folder),
      steps,
      args: ['--allowedTools', 'Bash', '--permission-mode', 'default'],
    });
    const listed = textOf(
      requests
        .at(-1)
        .messages.flatMap(({ content }) => content)
        .filter(({ type }) => type === 'tool_result')
        .at(-1),
    );
    return ['PERMITTED', 'FORBIDDEN'].map((name) => listed.includes(name));
  },
  async codex() {
    const { root, run } = sandbox('codex');
    const rules = fs
      .readdirSync(path.join(root, '.codex/rules'))
      .flatMap((name) => ['--rules', `.codex/rules/${name}`]);
    const answers = await Promise.all(
      COMMANDS.map((command) => run(['execpolicy', 'check', ...rules, '--', ...command.split(' ')])),
    );
    return answers.map((answer) => JSON.parse(answer).decision !== 'forbidden');
  },
  async opencode() {
    const { run, made, home } = sandbox('opencode');
    const server = await mock((_, response) => response.writeHead(400).end('{}'));
    const provider = {
      mock: {
        npm: '@ai-sdk/openai-compatible',
        options: { baseURL: `http://127.0.0.1:${server.address().port}/v1`, apiKey: 'dummy' },
        models: { m: {} },
      },
    };
    fs.mkdirSync(path.join(home, '.config/opencode'), { recursive: true });
    fs.writeFileSync(path.join(home, '.config/opencode/opencode.json'), JSON.stringify({ model: 'mock/m', provider }));
    const env = { OPENCODE_DISABLE_MODELS_FETCH: '1', OPENCODE_DISABLE_AUTOUPDATE: '1', OPENCODE_PURE: '1' };
    for (const command of COMMANDS)
      await run(
        ['debug', 'agent', 'build', '--tool', 'bash', '--params', JSON.stringify({ command, description: 'd' })],
        env,
      );
    return made();
  },
  async 'gemini-cli'() {
    const { run, made, home } = sandbox('gemini');
    const calls = COMMANDS.map((command) => ({ functionCall: { name: 'run_shell_command', args: { command } } }));
    const server = await mock((request, response) => {
      if (!request.url.includes('streamGenerateContent')) return response.writeHead(404).end('{}');
      const candidates = [
        { content: { role: 'model', parts: [calls.shift() ?? { text: 'ok' }] }, finishReason: 'STOP' },
      ];
      request
        .resume()
        .on('end', () =>
          response
            .writeHead(200, { 'content-type': 'text/event-stream' })
            .end(`data: ${JSON.stringify({ candidates })}\n\n`),
        );
    });
    const settings = {
      security: { auth: { selectedType: 'gemini-api-key' } },
      privacy: { usageStatisticsEnabled: false },
    };
    fs.mkdirSync(path.join(home, '.gemini'));
    fs.writeFileSync(path.join(home, '.gemini/settings.json'), JSON.stringify(settings));
    const env = {
      GEMINI_API_KEY: 'dummy',
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
      GOOGLE_GEMINI_BASE_URL: `http://127.0.0.1:${server.address().port}`,
    };
    await run(['-m', 'gemini-2.5-pro', '-p', 'hi', '--approval-mode', 'yolo'], env);
    return made();
  },
};

async function deny() {
  if (!LETS_THROUGH[runtime]) return ['error it is not reported as lost, and this program cannot be asked'];
  const [permitted, forbidden] = await LETS_THROUGH[runtime]();
  if (forbidden) return ['error the denied command ran'];
  return [permitted ? 'holds' : 'error the allowed command did not run either'];
}

console.log((await { list, deny, codexSkills }[question]()).join('\n'));
