// Everything else, small and large, through the command line and the server.
import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { activation } from './activation.mjs';
import { CLI, race, scratch, startServer, timed } from './measure.mjs';
import { claudeFiles, largeTeam, layOut, manyRules, unrelatedFiles } from './workspaces.mjs';

const SKILL = '.claude/skills/sample/SKILL.md';
const SKILL_TEXT = '---\nname: sample\ndescription: A sample.\neffort: low\n---\n\nDo it.\n';
const SAMPLES = [
  [SKILL, SKILL_TEXT],
  ['.claude/agents/user.md', '---\nname: user\ndescription: Uses it.\nskills: [sample]\n---\n\nUse it.\n'],
  ['CLAUDE.md', '# Project\n\nFollow @style.md\n'],
  ['style.md', 'Two spaces.\n'],
];
/** The server waits this long before it says that it has caught up. */
const QUIET_TIME = 100;

const ms = (value) => +value.toPrecision(3);
const at = (server, path, line, character) => ({
  textDocument: { uri: server.uri(path) },
  position: { line, character },
});
const replacing = (line, from, to, text) => ({
  range: { start: { line, character: from }, end: { line, character: to } },
  text,
});

function command(cwd, ...args) {
  return ms(race([{ command: [process.execPath, CLI, ...args], cwd, didTheWork: ({ status }) => status < 2 }], 3)[0]);
}

/** The median time of a request, each time after an edit so that no answer is a remembered one. */
async function afterEdits(server, edit, method, params) {
  const times = [];
  for (let round = 0; round < 7; round++) {
    await edit(round);
    times.push(await timed(async () => assert.notDeepEqual((await server.request(method, params)) ?? [], [], method)));
  }
  return ms(times.sort((a, b) => a - b)[3]);
}

async function started(folder, results) {
  const start = performance.now();
  const server = await startServer(folder);
  results['server: start to all checked'] = ms(performance.now() - start - QUIET_TIME);
  return server;
}

async function project(real, amount, extra = []) {
  const files = claudeFiles(real, amount);
  const folder = layOut(join(scratch, `features-${amount}-${extra.length}`), [...files, ...SAMPLES, ...extra]);
  const results = {
    check: command(folder, 'check'),
    context: command(folder, 'context'),
    permit: command(folder, 'permit', 'Bash(ls)'),
  };
  const server = await started(folder, results);
  await server.open(SKILL, SKILL_TEXT);
  const edit = (round) => server.type(SKILL, replacing(2, 15, 16, 'abcdefghij'[round % 10]));
  const focus = { uri: server.uri(SKILL) };
  results.keystroke = ms(await timed(edit, 200));
  results['memory, MB'] = ms(server.peakMemory());
  for (const [name, method, params] of [
    ['completion', 'textDocument/completion', at(server, SKILL, 3, 8)],
    ['hover', 'textDocument/hover', at(server, SKILL, 3, 2)],
    ['lenses', 'textDocument/codeLens', at(server, SKILL, 0, 0)],
    ['references', 'textDocument/references', { ...at(server, SKILL, 1, 8), context: { includeDeclaration: false } }],
    ['rename', 'textDocument/rename', { ...at(server, SKILL, 1, 8), newName: 'other' }],
    ['Agents view', 'agentwright/overview', {}],
    ['Context view', 'agentwright/context', focus],
    ['status bar', 'agentwright/startTokens', focus],
    ['picture', 'agentwright/picture', focus],
  ]) {
    results[name] = await afterEdits(server, edit, method, params);
  }
  await sleep(1000);
  const switched = files.slice(0, 1000).map(([path]) => path);
  for (const path of switched) appendFileSync(join(folder, path), '\nOne more line.\n');
  results['up to 1,000 files changed on disk'] = ms((await timed(() => server.changed(switched))) - QUIET_TIME);
  results['memory with all of these, MB'] = ms(server.peakMemory());
  await timed(edit, 10_000);
  results['memory after 10,000 more edits, MB'] = ms(server.peakMemory());
  server.stop();
  results.activation = await activation(folder, SKILL);
  return { ...results, 'check --fix': command(folder, 'check', '--fix') };
}

async function rules() {
  const files = manyRules(5000);
  const [[path, text]] = files;
  const folder = layOut(join(scratch, 'rules'), files);
  const results = { check: command(folder, 'check'), permit: command(folder, 'permit', 'Bash(tool4000 run x && ls)') };
  const server = await started(folder, results);
  await server.open(path, text);
  const edit = (round) => server.type(path, replacing(3, 12, 13, 'abcdefghij'[round % 10]));
  results.keystroke = ms(await timed(edit, 20));
  results.completion = await afterEdits(server, edit, 'textDocument/completion', at(server, path, 3, 8));
  results.hover = await afterEdits(server, edit, 'textDocument/hover', at(server, path, 3, 14));
  server.stop();
  return results;
}

async function team() {
  const files = largeTeam(500);
  const folder = layOut(join(scratch, 'team'), files);
  const results = { check: command(folder, 'check') };
  const server = await started(folder, results);
  await server.open(...files[0]);
  const edit = (round) => server.type('team.yaml', replacing(4, 15, 16, 'ABCDEFGHIJ'[round % 10]));
  const name = at(server, 'team.yaml', 8, 14);
  results.keystroke = ms(await timed(edit, 20));
  results.references = await afterEdits(server, edit, 'textDocument/references', {
    ...name,
    context: { includeDeclaration: true },
  });
  results.rename = await afterEdits(server, edit, 'textDocument/rename', { ...name, newName: 'other' });
  server.stop();
  return results;
}

export const FEATURE_JOBS = {
  '40 files': (real) => project(real, 40),
  '2,000 files': (real) => project(real, 2000),
  '20,000 files': (real) => project(real, 20_000),
  monorepo: (real) => project(real, 40, unrelatedFiles(200_000)),
  '5,000 rules': rules,
  '500 agents': team,
};
