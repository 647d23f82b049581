import { renameSync, rmSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { serve } from '../support/language-server';

const AGENT = '.claude/agents/scout.md';
const GOOD = '---\nname: scout\ndescription: Finds files.\n---\n\nSearch.\n';
const BAD = '---\nname: scout\n---\n\nSearch.\n';

it('follows unsaved edits, and the disk again once the file is closed', async () => {
  const server = await serve({ [AGENT]: BAD });
  await server.expectRules(AGENT, ['missing-key']);
  await server.open(AGENT);
  await server.type(AGENT, GOOD);
  await server.expectRules(AGENT, []);
  await server.close(AGENT);
  await server.expectRules(AGENT, ['missing-key']);
});

it('follows a folder that is moved or deleted', async () => {
  const server = await serve({ [`a/${AGENT}`]: BAD });
  await server.expectRules(`a/${AGENT}`, ['missing-key']);
  renameSync(server.path('a'), server.path('b'));
  await server.changed('a', 'b');
  await server.expectRules(`b/${AGENT}`, ['missing-key']);
  await server.expectRules(`a/${AGENT}`, []);
  rmSync(server.path('b'), { recursive: true });
  await server.changed('b');
  await server.expectRules(`b/${AGENT}`, []);
});

it('gives each folder of a workspace its own configuration', async () => {
  const files = {
    [`one/${AGENT}`]: BAD,
    [`two/${AGENT}`]: BAD,
    'two/.agentwright.json': '{ "rules": { "missing-key": "info" } }',
  };
  const server = await serve(files, { folders: ['one', 'two'] });
  await server.expectRules(`one/${AGENT}`, ['missing-key']);
  await server.expectRules(`two/${AGENT}`, ['missing-key']);
  expect([server.diagnostics(`one/${AGENT}`)[0].severity, server.diagnostics(`two/${AGENT}`)[0].severity]).toEqual([
    1, 3,
  ]);
  server.write('two/.agentwright.json', '{ "ignore": [".claude"] }');
  await server.changed('two/.agentwright.json');
  await server.expectRules(`two/${AGENT}`, []);
});

it('checks a lone file, and knows the names beside it', async () => {
  const files = {
    [AGENT]: BAD.replace('\n---', '\nskills: [notes]\n---'),
    '.claude/skills/notes/SKILL.md': '---\ndescription: Notes.\n---\n',
  };
  const server = await serve(files, { folders: [] });
  await server.open(AGENT);
  await server.expectRules(AGENT, ['missing-key']);
  expect((await server.at('definition', AGENT, 2, 11))[0].uri).toMatch(/notes\/SKILL\.md$/);
  await server.close(AGENT);
  await server.expectRules(AGENT, []);
});

it("reports on the user's own files only while they are open", async () => {
  const server = await serve({ [`~/${AGENT}`]: BAD, '.claude/agents/other.md': '---\nname: other\n---\n' });
  await server.expectRules('.claude/agents/other.md', ['missing-key']);
  expect(server.diagnostics(`~/${AGENT}`)).toEqual([]);
  await server.open(`~/${AGENT}`);
  await server.expectRules(`~/${AGENT}`, ['missing-key']);
});

it('places a finding rightly behind a byte-order mark that the editor hides', async () => {
  const server = await serve({ '.agentwright.json': '\uFEFF{}' });
  await server.open('.agentwright.json', '{ "ignore": 1 }');
  await server.expectRules('.agentwright.json', ['invalid-value']);
  expect(server.diagnostics('.agentwright.json')[0].range).toEqual({
    start: { line: 0, character: 12 },
    end: { line: 0, character: 13 },
  });
});

it('offers nothing in other Markdown', async () => {
  const server = await serve({ 'README.md': '---\nna\n---\n@missing.md\n' });
  await server.open('README.md');
  expect(await server.at('completion', 'README.md', 1, 2)).toEqual([]);
  expect(await server.at('documentSymbol', 'README.md', 0, 0)).toBeNull();
  expect(server.diagnostics('README.md')).toEqual([]);
});

it('outlines keys and headings', async () => {
  const server = await serve({ [AGENT]: `${GOOD}\n# One\n\n## Two\n\n# Three\n` });
  await server.open(AGENT);
  const symbols = await server.at('documentSymbol', AGENT, 0, 0);
  expect(symbols.map(({ name, children }) => [name, ...children.map((each) => each.name)])).toEqual([
    ['name'],
    ['description'],
    ['One', 'Two'],
    ['Three'],
  ]);
});

it('offers a comment that silences a finding', async () => {
  const text = GOOD.replace('\n---', '\nallowed-tools: Read\n---');
  const server = await serve({ [AGENT]: text });
  await server.open(AGENT);
  await server.expectRules(AGENT, ['misspelt-key']);
  const actions = await server.at('codeAction', AGENT, 0, 0, {
    range: server.diagnostics(AGENT)[0].range,
    context: { diagnostics: [] },
  });
  const [{ newText }] = actions.find(({ title }) => title.startsWith('Ignore')).edit.documentChanges[0].edits;
  await server.type(AGENT, text.replace('allowed', `${newText}allowed`));
  await server.expectRules(AGENT, []);
});

it('forgets an open file that was deleted, until it is back', async () => {
  const server = await serve({ 'CLAUDE.md': '@docs/style.md\n', 'docs/style.md': 'Two spaces.\n' });
  await server.open('docs/style.md');
  await server.at('hover', 'docs/style.md', 0, 0);
  rmSync(server.path('docs'), { recursive: true });
  await server.changed('docs');
  await server.expectRules('CLAUDE.md', ['import-missing']);
  server.write('docs/style.md', 'Two spaces.\n');
  await server.changed('docs/style.md');
  await server.expectRules('CLAUDE.md', []);
});

it("still publishes a file's new findings when its code actions are asked for first", async () => {
  const server = await serve({ 'CLAUDE.md': '@style.md\n', 'style.md': 'Two spaces.\n' });
  await server.open('CLAUDE.md');
  await server.open('style.md');
  await server.request('agentwright/overview', {});
  const range = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };
  await server.type('style.md', '@docs/gone.md\n');
  await server.at('codeAction', 'CLAUDE.md', 0, 0, { range, context: { diagnostics: [] } });
  await expect.poll(() => server.diagnostics('CLAUDE.md').length, { timeout: 10_000 }).toBe(1);
});

it.each([
  ['beside a file that is open on its own', [], 'docs'],
  ['outside the workspace', ['app'], '../docs'],
  ['in a package', ['app'], 'node_modules/kit'],
])('stops suggesting a deleted file %s, where nothing watches', async (_, folders, folder) => {
  const guide = posix.join('app', folder, 'guide.md');
  const server = await serve({ 'app/CLAUDE.md': `@${folder}/guide\n`, [guide]: 'Text.\n' }, { folders });
  const start = { line: 0, character: 1 };
  const fixes = async () => {
    const actions = await server.at('codeAction', 'app/CLAUDE.md', 0, 1, {
      range: { start, end: start },
      context: { diagnostics: [], only: ['quickfix'] },
    });
    return actions.map(({ title }) => title).filter((title) => title.startsWith('Change'));
  };
  await server.open('app/CLAUDE.md');
  expect(await fixes()).toEqual([`Change to @${folder}/guide.md`]);
  rmSync(server.path(guide));
  expect(await fixes()).toEqual([]);
});

it('looks again at what nothing watches when a file is saved', async () => {
  const server = await serve(
    { 'app/CLAUDE.md': '@../docs/guide.md\n@gone.md\n', 'docs/guide.md': 'Text.\n', 'app/notes.txt': '' },
    { folders: ['app'] },
  );
  const missing = () => server.diagnostics('app/CLAUDE.md').filter(({ code }) => code === 'import-missing').length;
  await expect.poll(missing, { timeout: 30_000 }).toBe(1);
  rmSync(server.path('docs/guide.md'));
  await server.open('app/notes.txt');
  await server.notify('textDocument/didSave', { textDocument: { uri: server.uri('app/notes.txt') } });
  await expect.poll(missing, { timeout: 10_000 }).toBe(2);
});
