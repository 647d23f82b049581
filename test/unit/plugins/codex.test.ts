import { describe, expect, it } from 'vitest';
import { quickFixed } from '../../support/project';
import { found, hooks, SKILL, written } from './support';

const MANIFEST = '.codex-plugin/plugin.json';
const MARKETPLACE = '.agents/plugins/marketplace.json';
const PORTABLE = { $schema: 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json', name: 'kit' };
const plugin = (keys = {}, files = {}) => ({
  [MANIFEST]: { name: 'kit', ...keys },
  'skills/notes/SKILL.md': SKILL,
  ...files,
});
const listing = (entry, files = { [`kit/${MANIFEST}`]: { name: 'kit' } }) => ({
  [MARKETPLACE]: { name: 'tools', plugins: [{ name: 'kit', source: './kit', ...entry }] },
  ...files,
});

describe('the manifest', () => {
  it.each([
    { author: 'The docs team', repository: { url: 'https://example.com' } },
    { version: '1.0.0+build', description: null, interface: { logo: null } },
    { skills: 'skills/' },
    { skills: ['./skills'], hooks: {}, mcpServers: {} },
    { hooks: hooks('Stop', { command: 'true' }) },
  ])('loads with %j', (keys) => expect(found(plugin(keys))).toEqual([]));

  it.each([
    [{ version: 1 }, 'error invalid-value 1'],
    [{ keywords: 'notes' }, 'error invalid-value "notes"'],
    [{ interface: { capabilities: 'Read' } }, 'error invalid-value "Read"'],
    [{ mcpServers: ['./skills'] }, 'warning invalid-value "mcpServers"'],
    [{ hooks: hooks('Stop', { command: 'true' }).hooks }, 'warning unknown-key "Stop"'],
    [{ interface: { defaultPrompt: ['a', 'b', 'c', 'd'] } }, 'info invalid-value "defaultPrompt"'],
    [{ skills: './guides' }, 'warning plugin-path-not-loaded ./guides'],
    [{ skills: './' }, 'warning plugin-path-not-loaded ./'],
    [{ skills: './../other' }, 'warning plugin-path-not-loaded ./../other'],
    [{ skills: './skills/notes/SKILL.md' }, 'warning plugin-path-not-loaded ./skills/notes/SKILL.md'],
    [{ interface: { logo: 'logo.png' } }, 'warning plugin-path-not-loaded logo.png'],
    [{ commands: './commands/' }, 'info plugin-path-not-loaded ./commands/'],
  ])('reports %j', (keys, finding) => expect(found(plugin(keys))).toEqual([finding]));

  it('is refused with a byte-order mark', () => {
    expect(found({ [MANIFEST]: '\uFEFF{ "name": "kit" }' })[0]).toMatch(/^error syntax-error/);
  });

  it('mends a path', () => {
    const files = written(plugin({ skills: 'guides' }, { 'guides/plans/SKILL.md': SKILL }));
    expect(JSON.parse(quickFixed(files, 'plugin-path-not-loaded')[MANIFEST]).skills).toBe('./guides');
  });

  it('has no say on skills beside a portable manifest', () => {
    expect(found(plugin({ skills: './guides' }, { 'plugin.json': PORTABLE }))).toEqual([]);
  });
});

describe("a plugin's parts", () => {
  const unnamed = { 'skills/plans/SKILL.md': '---\nname: plans\n---\n\nPlan.\n' };
  const errors = (files) => found(files).filter((each) => each.startsWith('error'));

  it('are checked only where the manifest leads', () => {
    expect(errors(plugin({}, unnamed))).toEqual(['error missing-key ---']);
    expect(errors(plugin({ skills: './skills/notes' }, unnamed))).toEqual([]);
  });

  it('draw no error where they also serve Claude Code', () => {
    const shared = { '.claude-plugin/plugin.json': { name: 'kit' } };
    const file = { 'hooks/hooks.json': hooks('Notification', { command: 'true' }) };
    expect(errors(plugin({}, { ...shared, ...unnamed }))).toEqual([]);
    expect(found(plugin({}, file))).toEqual(['warning unknown-key "Notification"']);
    expect(found(plugin({}, { ...shared, ...file }))).toEqual(['info unknown-key "Notification"']);
    expect(found(plugin({ hooks: {} }, { ...shared, ...file }))).toEqual([]);
  });

  it("look for a hook's script in the plugin only where the command does", () => {
    const running = (command) => found(plugin({}, { 'hooks/hooks.json': hooks('Stop', { command }) }));
    expect(running('sh ${PLUGIN_ROOT}/lint.sh')).toEqual(['warning missing-hook-script lint.sh']);
    expect(running('sh scripts/lint.sh')).toEqual([]);
  });

  it.each([
    [{ args: ['./server.js'] }, ['warning relative-server-path ./server.js']],
    [{ args: ['${CLAUDE_PLUGIN_ROOT}/server.js'] }, ['warning mcp-unexpanded-variable ${CLAUDE_PLUGIN_ROOT}']],
    [{ args: ['./server.js'], cwd: '.' }, []],
    [{ command: 'npx', args: ['docs-mcp'] }, []],
  ])('start the server %j or say why not', (server, findings) => {
    const servers = { mcpServers: { docs: { command: 'node', ...server } } };
    expect(found(plugin({}, { '.mcp.json': servers }))).toEqual(findings);
  });

  it("do not make a skill's AGENTS.md count as instructions", () => {
    expect(found(plugin({}, { 'skills/notes/AGENTS.md': 'Write well.\n'.repeat(3000) }))).toEqual([]);
  });
});

describe('the marketplace', () => {
  it.each([
    {},
    { source: { source: 'local', path: './kit/' }, policy: { installation: 'AVAILABLE' }, category: 'Notes' },
    { source: { source: 'git-subdir', url: 'https://example.com/kit.git', path: 'kit' } },
  ])('takes %j', (entry) => expect(found(listing(entry))).toEqual([]));

  it.each([
    [{ source: 'kit' }, 'error codex-uninstallable-plugin kit'],
    [{ source: { source: 'local', path: '../../kit' } }, 'error codex-uninstallable-plugin ../../kit'],
    [{ name: 'Kit' }, 'error codex-uninstallable-plugin Kit'],
    [{ source: { path: './kit' } }, 'error missing-key "source"'],
    [{ source: { source: 'github', repo: 'docs/kit' } }, 'warning invalid-value "github"'],
    [{ policy: { authentication: 'NONE' } }, 'warning invalid-value "NONE"'],
    [{ source: './tools' }, 'warning plugin-path-not-loaded ./tools'],
  ])('reports %j', (entry, finding) => expect(found(listing(entry))).toEqual([finding]));

  it('takes its own folder, and the name from the manifest that Codex prefers', () => {
    const own = { [MANIFEST]: { name: 'old' }, 'plugin.json': PORTABLE };
    expect(found(listing({ source: '.' }, own))).toEqual([]);
    expect(found(listing({}, { 'kit/.claude-plugin/plugin.json': { name: 'notes' } }))).toEqual([
      'error codex-uninstallable-plugin kit',
    ]);
  });
});
