import { readlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { formats } from '../../server/src/core/formats';
import { allRules } from '../../server/src/core/rules';
import { serve } from '../support/language-server';

const MEMORY = '# Project\n\n## Testing\n\nRun the tests.\n';
const HEADING = { start: { line: 2, character: 0 }, end: { line: 2, character: 0 } };
const actionsAt = (server, path, range, only) =>
  server.at('codeAction', path, 0, 0, { range, context: { diagnostics: [], only } });

it("gives a refactoring's edit to an editor that has none of our commands", async () => {
  const server = await serve({ 'CLAUDE.md': MEMORY });
  await server.open('CLAUDE.md');
  const action = (await actionsAt(server, 'CLAUDE.md', HEADING, ['refactor'])).find(({ title }) =>
    /import/.test(title),
  );
  expect(action.command).toBeUndefined();
  const [edited, created, filled] = (await server.request('codeAction/resolve', action)).edit.documentChanges;
  expect(edited.edits[0].newText).toContain('@docs/testing.md');
  expect(created).toMatchObject({ kind: 'create', uri: expect.stringMatching(/docs\/testing\.md$/) });
  expect(filled.edits[0].newText).toContain('Run the tests.');
});

it('makes a link itself for a fix that needs one', async () => {
  const { wrong } = allRules(formats).find(({ id }) => id === 'skill-not-linked').examples;
  const path = Object.keys(wrong).find((each) => each.endsWith('SKILL.md'));
  const server = await serve(wrong);
  await server.open(path);
  await server.expectRules(path, ['skill-not-linked']);
  const [{ command }] = await actionsAt(server, path, server.diagnostics(path)[0].range, ['quickfix']);
  await server.request('workspace/executeCommand', command);
  const folder = path.replace('/SKILL.md', '');
  expect(readlinkSync(server.path(folder.replace('.agents', '.claude')))).toBe(`../../${folder}`);
  await server.expectRules(path, []);
});

it('refuses a previewed change once one of its files has changed', async () => {
  const server = await serve({ 'CLAUDE.md': MEMORY });
  const { id, files } = await server.request('agentwright/planConversion', { to: 'codex', accepted: [] });
  expect(files.map(({ status }) => status)).toEqual(['new']);
  server.write('AGENTS.md', 'Written meanwhile.\n');
  await expect(server.request('agentwright/plannedSteps', { id })).rejects.toThrow(
    /AGENTS\.md has changed since the preview/,
  );
});

it('marks a hand-written file that a conversion would replace', async () => {
  const server = await serve({ 'CLAUDE.md': MEMORY, 'GEMINI.md': 'My own words.\n' });
  const { files } = await server.request('agentwright/planConversion', {
    from: 'claude-code',
    to: 'gemini-cli',
    accepted: [],
  });
  expect(files.map(({ status }) => status)).toEqual(['replaced']);
});

it('leaves a file from outside the workspace out of the effective context', async () => {
  const server = await serve({
    'CLAUDE.md': MEMORY,
    '~/.claude/CLAUDE.md': 'Mine. @~/diary.md\n',
    '~/diary.md': 'Private words.\n',
  });
  const { text } = await server.request('agentwright/contextText', {});
  expect(text).toMatch(/Mine\..*~\/diary\.md.*is not shown.*Run the tests/s);
  expect(text).not.toContain('Private words');
});

it('lists nothing in a workspace without agent files, whatever the user has', async () => {
  const server = await serve({ 'README.md': '# Hello\n', '~/.claude/CLAUDE.md': 'Mine.\n' });
  expect(await server.request('agentwright/overview', {})).toEqual([]);
});
