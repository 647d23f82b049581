import { describe, expect, it } from 'vitest';
import { check, quickFixed } from '../../support/project';
import { AGENT, agent, manifest, markdown, marketplace, skill, verdicts } from './files';

const MANIFEST = '.claude-plugin/plugin.json';
const MARKET = '.claude-plugin/marketplace.json';
const go = { command: 'gopls', extensionToLanguage: { '.go': 'go' } };
const team = { type: 'string', title: 'Team', description: 'Whom to tell.' };
const watch = { name: 'log', command: 'tail -f app.log', description: 'The log.' };
const hooks = (group, handler) => ({ PreToolUse: [{ ...group, hooks: [{ type: 'command', ...handler }] }] });

describe('the parts of a manifest', () => {
  it.each([
    { lspServers: { go: { ...go, args: ['serve'], maxRestarts: 0 } } },
    { userConfig: { team: { ...team, options: ['a', 'b'], required: true } } },
    { channels: [{ server: 'chat', userConfig: { team } }] },
    { experimental: { monitors: [{ ...watch, when: 'on-skill-invoke:notes' }], later: true } },
    { dependencies: ['base@tools', { name: 'extra', version: '^1' }], optionalDependencies: ['more'] },
    { engines: { 'claude-code': '>=2.1.0', node: '>=20' }, supportUrl: 'https://example.com' },
    { commands: { about: { content: 'Say what this is.' } } },
  ])('accepts %j', (keys) => expect(verdicts({ [MANIFEST]: manifest(keys) })).toEqual([]));

  it.each([
    [{ lspServers: { go: { command: 'gopls' } } }, 'error missing-key'],
    [{ lspServers: { go: { ...go, command: 'gopls serve' } } }, 'error invalid-value'],
    [{ lspServers: { go: { ...go, extensionToLanguage: { go: 'go' } } } }, 'error invalid-value'],
    [{ lspServers: { go: { ...go, filetypes: ['go'] } } }, 'error unknown-key'],
    [{ userConfig: { 'api-key': team } }, 'error invalid-value'],
    [{ userConfig: { team: { ...team, title: undefined } } }, 'error missing-key'],
    [{ userConfig: { team: { ...team, enum: ['a'] } } }, 'error misspelt-key'],
    [{ userConfig: { team: { ...team, options: ['a'] } } }, 'error invalid-option-choices'],
    [
      { userConfig: { team: { ...team, options: ['a'], default: 'a', sensitive: true } } },
      'error invalid-option-choices',
    ],
    [{ channels: [{ displayName: 'Chat' }] }, 'error missing-key'],
    [{ experimental: { monitors: [{ ...watch, when: 'start' }] } }, 'error invalid-value'],
    [{ experimental: { themes: 'themes' } }, 'error unprefixed-plugin-path'],
    [{ monitors: [watch] }, 'info deprecated-key'],
    [{ workflows: './flows' }, 'warning plugin-path-not-loaded'],
    [{ dependencies: ['@scope/pkg'] }, 'error invalid-value'],
    [{ engines: { 'claude-code': 'latest' } }, 'warning invalid-value'],
    [{ settings: { permissions: { deny: ['Bash'] } } }, 'warning unknown-key'],
    [{ name: 'claude-notes' }, 'info reserved-plugin-name'],
  ])('reports %j', (keys, verdict) => expect(verdicts({ [MANIFEST]: manifest(keys) })).toEqual([verdict]));

  it('checks files of language servers and monitors only where they are read', () => {
    const files = { '.lsp.json': '{ "go": { "command": "gopls" } }', 'monitors/monitors.json': '{}' };
    expect(verdicts(files)).toEqual([]);
    expect(verdicts({ ...files, [MANIFEST]: manifest() })).toEqual(['error missing-key', 'error invalid-value']);
    const replaced = manifest({ experimental: { monitors: [watch] }, lspServers: './more.json' });
    const found = check({ ...files, 'more.json': '[]', [MANIFEST]: replaced }).map(({ file }) => file);
    expect(found).toEqual(['.lsp.json', 'more.json']);
  });

  it('finds hooks in .claude-plugin that the manifest does not name', () => {
    const stray = { '.claude-plugin/hooks.json': '{ "hooks": {} }' };
    expect(verdicts({ ...stray, [MANIFEST]: manifest() })).toEqual(['warning never-loaded']);
    expect(verdicts({ ...stray, [MANIFEST]: manifest({ hooks: './.claude-plugin/hooks.json' }) })).toEqual([]);
  });
});

describe('marketplaces', () => {
  const named = (name, owner = { name: 'Docs' }) => ({ [MARKET]: JSON.stringify({ name, owner, plugins: [] }) });
  const entry = (keys) => ({ [MARKET]: marketplace({ name: 'kit', source: './kit', ...keys }), 'kit/h.json': '{}' });

  it('knows archives and commands as sources', () => {
    expect(verdicts(entry({ source: { source: 'archive', url: 'https://example.com/kit.zip' } }))).toEqual([]);
    expect(verdicts(entry({ source: { source: 'command', command: 'kit path', mode: 'link' } }))).toEqual([]);
    expect(verdicts(entry({ source: { source: 'archive', url: 'http://example.com/kit.zip' } }))).toEqual([
      'error invalid-value',
    ]);
  });

  it('reports entries that do not install or lose their hooks', () => {
    expect(verdicts(entry({ name: 'c++' }))).toEqual(['error invalid-value']);
    expect(check(entry({ hooks: './h.json' }))[0].message).toContain('runs none of these hooks');
    expect(quickFixed(entry({ source: './all\\kit' }), 'invalid-plugin-source')[MARKET]).toContain('"./all/kit"');
  });

  it('reports names that cannot be added', () => {
    expect(verdicts(named('Agent-Skills'))).toEqual(['warning reserved-plugin-name']);
    expect(verdicts(named('claude-plugins-hub'))).toEqual(['error reserved-plugin-name']);
    expect(verdicts(named('@acme'))).toEqual(['error invalid-value']);
    expect(verdicts(named('my-claude-plugins'))).toEqual([]);
    expect(verdicts(named('agent-skills', { name: 'Skills', email: 'skills@anthropic.com' }))).toEqual([]);
  });
});

describe("a plugin's options and servers", () => {
  it('reports an option that is not declared', () => {
    const server = JSON.stringify({ chat: { command: 'chat', env: { TEAM: '${user_config.teams}' } } });
    const files = { [MANIFEST]: manifest({ userConfig: { team } }), '.mcp.json': server };
    expect(verdicts(files)).toEqual(['warning unusable-plugin-option']);
    expect(verdicts(quickFixed(files, 'unusable-plugin-option'))).toEqual([]);
  });

  const kit = { [MANIFEST]: manifest(), '.mcp.json': '{ "mcpServers": { "db": { "command": "db" } } }' };

  it('scopes every tool of a server with one fix', () => {
    const files = { ...kit, 'agents/a.md': agent('tools: mcp__db__read, mcp__other__x, mcp__db__write') };
    expect(verdicts(files)).toEqual(['warning unscoped-plugin-server']);
    expect(quickFixed(files, 'unscoped-plugin-server')['agents/a.md']).toContain(
      'tools: mcp__plugin_kit_db__read, mcp__other__x, mcp__plugin_kit_db__write',
    );
    expect(verdicts({ ...kit, 'agents/a.md': agent('tools: mcp__db__read, mcp__plugin_kit_db__read') })).toEqual([]);
  });

  it('scopes matchers and the server of a hook', () => {
    const text = JSON.stringify({
      hooks: hooks({ matcher: 'mcp__db__.*' }, { type: 'mcp_tool', server: 'db', tool: 'log' }),
    });
    const titles = check({ ...kit, 'hooks/hooks.json': text }).map(({ fixes }) => fixes[0].title);
    expect(titles).toEqual(['Change to plugin_kit_db', 'Change to plugin:kit:db']);
  });

  it('wants braces only around a variable that leads to a file', () => {
    const using = (line) => verdicts({ ...kit, 'run.sh': '', 'agents/a.md': agent('', line) });
    expect(using('Run sh "$CLAUDE_PLUGIN_ROOT"/run.sh.')).toEqual(['warning unbraced-folder-variable']);
    expect(using('Run $CLAUDE_PLUGIN_ROOT/yours.sh.')).toEqual([]);
    expect(using('The hook runs $CLAUDE_PLUGIN_ROOT/run.sh.')).toEqual([]);
  });
});

describe('limits of subagents and skills', () => {
  it('points at the first skill that is not preloaded', () => {
    const names = Array.from({ length: 34 }, (_, index) => `s${index}`);
    const skills = Object.fromEntries(names.map((name) => [`.claude/skills/${name}/SKILL.md`, skill()]));
    expect(check({ ...skills, [AGENT]: agent(`skills: ${names.join(', ')}`) }).map(({ text }) => text)).toEqual([
      's32',
    ]);
  });

  it('points at the first line of memory that is left out', () => {
    const lines = (text) => check({ '.claude/agent-memory/a/MEMORY.md': text }).map(({ line }) => line);
    expect(lines('- Note.\r\n'.repeat(200))).toEqual([]);
    expect(lines('- Note.\n'.repeat(260))).toEqual([201]);
    expect(lines(`${'x'.repeat(199)}\n`.repeat(150))).toEqual([126]);
  });

  it('knows the reserved folder', () =>
    expect(verdicts({ '.claude/skills/anthropic-skills/SKILL.md': skill() })).toEqual(['warning never-loaded']));
});

describe('keys beyond the Agent Skills standard', () => {
  const at = (folder, keys) => ({
    [`${folder}/notes/SKILL.md`]: markdown(`name: notes\ndescription: Writes.\n${keys}`),
  });
  const extra = (files) => check(files).filter(({ rule }) => rule === 'agent-skills-extra-key');

  it('draws one finding a file, and none in a collection for keys that a runtime reads', () => {
    expect(extra(at('skills', 'argument-hint: x\nmodel: opus'))).toEqual([]);
    expect(extra(at('.agents/skills', 'argument-hint: x\nmodel: opus'))).toHaveLength(1);
    expect(extra(at('skills', 'model: opus\nowner: docs\nrisk: low')).map(({ message }) => message)).toEqual([
      'The Agent Skills validator refuses "owner" and "risk": the standard has no such keys.',
    ]);
  });

  it.each([
    ['owner: docs\nlicense: MIT\nrisk: 1', 'metadata:\n  owner: "docs"\n  risk: "1"\nlicense: MIT\n---'],
    ['metadata:\n  a: b\nowner: docs\nrisk: 1', 'metadata:\n  a: b\n  owner: "docs"\n  risk: "1"\n---'],
    ['owner: docs\nrisk: 1\nmetadata: {}', 'metadata: {'],
  ])('moves them all: %j', (keys, result) => {
    const files = quickFixed(at('.agents/skills', keys), 'agent-skills-extra-key');
    expect(Object.values(files)[0]).toContain(result);
    expect(check(files)).toEqual([]);
  });
});
