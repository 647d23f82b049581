import { describe, expect, it } from 'vitest';
import { select } from '../../../server/src/core/convert/selection';
import { projectOf, ROOT } from '../../support/project';
import { found, hooks, SKILL, written } from './support';

const extension = (keys = {}, files = {}) => ({
  'gemini-extension.json': { name: 'kit', version: '1.0.0', ...keys },
  ...files,
});

describe('a Gemini CLI extension', () => {
  it.each([
    [{ name: 'Kit', version: 1, contextFileName: '' }, []],
    [{ name: 'my_kit' }, ['error invalid-value "my_kit"']],
    [{ version: undefined }, ['error missing-key {"name":"kit"}']],
    [{ contextFileName: ['NOTES.md'] }, ['warning plugin-path-not-loaded NOTES.md']],
    [{ contextFileName: '${extensionPath}/GEMINI.md' }, ['warning plugin-path-not-loaded ${extensionPath}/GEMINI.md']],
    [hooks('BeforeTool', { command: 'true' }), ['warning misspelt-key "hooks"']],
    [{ mcpServers: { docs: { command: 'node', args: ['a.js'], cwd: '${extensionPath}' } } }, []],
  ])('with %j', (keys, findings) => expect(found(extension(keys, { 'GEMINI.md': 'Be brief.\n' }))).toEqual(findings));

  it('has its commands, agents, hooks and policies checked', () => {
    const files = extension(
      {},
      {
        'agents/README.md': 'The agents.\n',
        'agents/scout.md': '---\nname: scout\ndescription: Finds files.\ncolor: red\n---\n\nSearch.\n',
        'commands/git/fix.toml': 'prompt = "Fix {{ args }} as @{docs/style.md} says."\n',
        'hooks/hooks.json': hooks('BeforeTool', { command: 'node ${extensionPath}${/}guard.js', timeout: 30 }),
        'policies/git.toml': '[[rule]]\ntoolName = "glob"\ndecision = "deny"\npriority = 100\n',
      },
    );
    expect(found(files).map((each) => each.replace(/^error \S+/, 'error'))).toEqual([
      'error color',
      'warning gemini-unfilled-placeholder {{ args }}',
      'warning missing-hook-script guard.js',
      'warning gemini-timeout-in-seconds 30',
    ]);
  });

  it("does not load from a project's own folder", () => {
    expect(found({ '.gemini/extensions/kit/gemini-extension.json': '{"name":"kit","version":"1"}' })[0]).toMatch(
      /^info never-loaded/,
    );
  });

  it("is not among a session's skills", () => {
    const project = projectOf(written(extension({}, { 'skills/notes/SKILL.md': SKILL })));
    const { listings, onDemand } = project.format('gemini-cli').context(project, { folder: ROOT });
    expect(listings).toEqual([]);
    expect(onDemand).toMatchObject([{ reason: 'where its plugin is installed' }]);
  });
});

describe('a plugin in the Agent Plugins format', () => {
  const $schema = 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json';
  const manifest = (keys) => ({ 'plugin.json': { $schema, name: 'kit', ...keys } });
  const serving = (docs) => ({
    ...manifest(),
    'mcp.json': { $schema: $schema.replace('plugin.s', 'mcp.s'), mcpServers: { docs } },
  });

  it.each([
    [manifest({ author: { name: 'The docs team' }, extensions: {} }), []],
    [manifest({ author: 'The docs team' }), ['error invalid-value "The docs team"']],
    [manifest({ name: 'Kit' }), ['error invalid-value "Kit"']],
    [manifest({ skills: './skills' }), ['info unknown-key "skills"']],
    [serving({ type: 'streamable-http', url: 'https://example.com/mcp' }), []],
    [serving({ type: 'http', url: 'https://example.com/mcp' }), ['error invalid-value "http"']],
    [serving({ command: 'docs-mcp' }), ['error missing-key "docs"']],
    [{ 'plugin.json': { name: 'A plugin of some other program' } }, []],
  ])('%j', (files, findings) => expect(found(files)).toEqual(findings));
});

it.each([
  [{ '.github/plugin/plugin.json': { name: 'My Kit', skills: 'guides' } }, ['warning plugin-path-not-loaded guides']],
  [{ '.github/plugin/plugin.json': '{ "name": "kit", }' }, ['warning syntax-error ,']],
  [{ '.cursor-plugin/plugin.json': { name: 'kit', rules: 'rules/*.mdc' } }, []],
  [{ '.cursor-plugin/plugin.json': { name: 'My Kit' } }, ['warning invalid-value "My Kit"']],
  [{ '.cursor-plugin/marketplace.json': { name: 'tools', plugins: {} } }, ['warning invalid-value "plugins"']],
])('checks the manifests of Copilot and Cursor: %j', (files, findings) => expect(found(files)).toEqual(findings));

it('converts the skills of such a plugin as if it had no manifest', () => {
  const skills = { 'skills/notes/SKILL.md': SKILL };
  const selected = (files) => select(projectOf(written(files)), ROOT).files.map(({ kind, path }) => [kind.id, path]);
  expect(selected(extension({}, { '.codex-plugin/plugin.json': { name: 'kit' }, ...skills }))).toEqual(
    selected(skills),
  );
});
