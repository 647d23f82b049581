// The same jobs done by Agentwright and by the fastest other tools, side by side.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { installed } from '../support/downloads.mjs';
import { CLI, median, race, scratch } from './measure.mjs';
import { claudeFiles, layOut } from './workspaces.mjs';

const node = process.execPath;
const row = (job, peer, ours, theirs, goal, floor) => ({
  job,
  peer,
  'ours, ms': +ours.toPrecision(3),
  'theirs, ms': +theirs.toPrecision(3),
  ratio: +(theirs / ours).toFixed(2),
  goal,
  ...(floor && { 'floor, ms': +floor.toPrecision(3), "floor's ratio": +(theirs / floor).toFixed(2) }),
});
const countFiles = (folder) =>
  existsSync(folder) ? readdirSync(folder, { recursive: true }).filter((path) => /\.(md|toml)$/.test(path)).length : 0;

/** A program from `floors/`, bundled as ours are. It shows what no tuning of our own code can remove. */
function floorProgram(name) {
  const outfile = join(scratch, `floor-${name}.cjs`);
  buildSync({
    absWorkingDir: join(import.meta.dirname, '../..'),
    entryPoints: [`test/bench/floors/${name}.mjs`],
    alias: { yaml: './node_modules/yaml/browser/index.js' },
    bundle: true,
    minify: true,
    platform: 'node',
    outfile,
  });
  return outfile;
}

/** Each tool must find this fault, which sorts last, to count as having read everything. */
const CANARY = ['.claude/skills/zz-canary/SKILL.md', '---\nname: zz-canary\ndescription: [not, text]\n---\n\nText.\n'];

function checking(real, rounds) {
  const claude = join(
    installed('@anthropic-ai/claude-code@2.1.358'),
    `@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`,
  );
  const claudelint = join(installed('claude-code-lint@0.5.0'), '.bin/claudelint');
  return [1, 40, 2000].flatMap((amount) => {
    const files = claudeFiles(amount === 1 ? real.filter(({ kind }) => kind === 'skills') : real, amount);
    const cwd = layOut(join(scratch, `check-${amount}`), [...files, CANARY]);
    const commands = [
      [node, CLI, 'check'],
      [node, floorProgram('check')],
      [claude, 'plugin', 'validate', '.claude'],
      ...(amount === 2000 ? [[node, claudelint, 'check-all', '--no-cache']] : []),
    ];
    const [ours, floor, theirs, linter] = race(
      commands.map((command) => ({ command, cwd, didTheWork: ({ output }) => output.includes('zz-canary') })),
      rounds,
    );
    const job = `check, ${amount}`;
    return [
      row(job, 'claude plugin validate', ours, theirs, amount === 2000 ? 2 : 1.5, floor),
      ...(linter ? [row(job, 'claudelint', ours, linter, 5, floor)] : []),
    ];
  });
}

function converting(real, rounds) {
  const rulesync = join(installed('rulesync@17.0.0'), '.bin/rulesync');
  return [40, 2000].map((amount) => {
    const files = claudeFiles(real, amount);
    const cwd = layOut(join(scratch, `convert-${amount}`), files);
    const outputs = ['.agents', '.codex'].map((name) => join(cwd, name));
    const before = () => outputs.map((path) => rmSync(path, { recursive: true, force: true }));
    // rulesync has no place for commands in a Codex project, so it writes fewer files than we do.
    const expected = files.filter(([path]) => !path.startsWith('.claude/commands/')).length;
    const didTheWork = ({ status }) => status === 0 && countFiles(outputs[0]) + countFiles(outputs[1]) >= expected;
    const commands = [
      [node, CLI, 'convert', '--to', 'codex', '--accept-wider'],
      [
        node,
        rulesync,
        'convert',
        '--from',
        'claudecode',
        '--to',
        'codexcli',
        '--features',
        'skills,subagents,commands',
      ],
    ];
    return row(
      `convert, ${amount}`,
      'rulesync',
      ...race(
        commands.map((command) => ({ command, cwd, before, didTheWork })),
        rounds,
      ),
      amount === 40 ? 5 : 3,
    );
  });
}

function typing(real, rounds) {
  const jsonServer = join(installed('vscode-langservers-extracted@4.10.0'), '.bin/vscode-json-language-server');
  const probe = (...args) => {
    const options = { env: { PATH: process.env.PATH, HOME: scratch }, encoding: 'utf8' };
    return JSON.parse(
      execFileSync(node, [join(import.meta.dirname, 'lsp-latency.mjs'), ...args, '--requests', '5'], options),
    );
  };
  const files = claudeFiles(real, 2000);
  const large = layOut(join(scratch, 'typing'), files);
  const skills = files.filter(([path]) => path.endsWith('SKILL.md')).sort(([, a], [, b]) => a.length - b.length);
  // Another skill in each round, spread evenly over their sizes.
  const skillOf = (round) => skills[Math.floor((skills.length * (round + 0.5)) / rounds)][0];
  const typeInSkill = (server, round) =>
    probe(server, large, skillOf(round), '--find', 'description:', '--replace', 'descripton:');
  const small = layOut(join(scratch, 'json'), [['a.json', '{\n  "name": "a",\n  "size": 1,\n  "open": true\n}']]);
  const runs = Array.from({ length: rounds }, (_, round) => [
    typeInSkill(`${node} ${CLI} lsp`, round),
    probe(
      `${node} ${jsonServer} --stdio`,
      small,
      'a.json',
      '--mode',
      'pull',
      '--find',
      '"size": 1',
      '--replace',
      '"size" 1',
    ),
    typeInSkill(`${node} ${floorProgram('server')}`, round),
  ]);
  const compared = (job, read) => {
    const [ours, theirs, floor] = [0, 1, 2].map((side) => median(runs.map((run) => read(run[side]))));
    return row(job, 'JSON server', ours, theirs, 1, floor);
  };
  return [
    compared('keystroke to findings', (run) => run.changeToDiagnosticsMs.p50),
    compared('start to first findings', (run) => run.spawnToFirstDiagnosticsMs),
  ];
}

export const PEER_JOBS = { check: checking, convert: converting, keystroke: typing };
