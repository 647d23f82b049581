import { describe, expect, it } from 'vitest';
import { settingsSources } from '../../../server/src/core/formats/claude-code/settings/sources';
import { absolute, check, projectOf, quickFixed, ROOT, rulesOf } from '../../support/project';

const PATH = '.claude/settings.json';
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const groups = [{ hooks: [{ type: 'command', command: 'true' }] }];

describe('what a fault costs', () => {
  it.each([
    [{ model: null }, true],
    [{ cleanupPeriodDays: 0 }, true],
    [{ statusLine: { command: 'true' } }, true],
    [{ permissions: { disableBypassPermissionsMode: true } }, true],
    [{ permissions: { additionalDirectories: [3] } }, true],
    [{ hooks: { PreToolUse: [{ hooks: [{ type: 'command', command: 'true', timeout: 0 }] }] } }, true],
    [{ hooks: { PermissionRequest: [{ hooks: [{ type: 'http', url: '${URL}/x' }] }] } }, true],
    [{ hooks: groups }, true],
    [{ hooks: { hooks: { PreToolUse: groups } } }, true],
    [{ preToolUse: groups }, true],
    [{ other: { hooks: ['x'] } }, true],
    [{ hooks: { hooks: ['x'] } }, true],
    [{ Stop: groups }, false],
    [{ hooks: { preToolUse: groups } }, false],
    [{ hooks: { Stop: [{ hooks: [{ type: 'shell' }] }] } }, false],
    [{ hooks: 'x' }, false],
    [{ theme: 5, effortLevel: 'max', autoCompactWindow: 'x' }, false],
    [{ disableWorkflows: null, enabledMcpjsonServers: 'docs', attribution: false }, false],
    [{ env: { PreToolUse: 'x', A: null } }, false],
    [{ permissions: { allow: [3] } }, false],
  ])('%j voids the file: %s', (settings, isVoid) => {
    const files = { [PATH]: json(settings) };
    expect(settingsSources(projectOf(files), ROOT)[0].isVoid).toBe(isVoid);
    expect(check(files).some(({ message }) => message.includes('whole file'))).toBe(isVoid);
  });

  it('accepts an empty file', () => expect(check({ [PATH]: '' })).toEqual([]));
});

describe('moving a key', () => {
  const moved = (settings, rule = 'misplaced-setting') => quickFixed({ [PATH]: json(settings) }, rule)[PATH];

  it('creates the parent in its place', () => {
    expect(moved({ deny: ['Read(.env)'], model: 'opus' })).toBe(
      json({ permissions: { deny: ['Read(.env)'] }, model: 'opus' }),
    );
  });

  it('adds to a list that is there', () => {
    const settings = { permissions: { allow: ['Read'] }, allowedTools: ['Read', 'Grep', 'Glob'] };
    expect(moved(settings)).toBe(json({ permissions: { allow: ['Read', 'Grep', 'Glob'] } }));
  });

  it('lifts a key out of permissions', () => {
    expect(moved({ permissions: { deny: [], env: { A: 'b' } } })).toBe(
      json({ permissions: { deny: [] }, env: { A: 'b' } }),
    );
  });

  it('puts a stray event under hooks', () => {
    const settings = { preToolUse: groups, hooks: { Stop: groups } };
    expect(moved(settings, 'stray-hook')).toBe(json({ hooks: { Stop: groups, PreToolUse: groups } }));
  });

  it('offers nothing that would replace a value', () => {
    const [finding] = check({ [PATH]: json({ defaultMode: 'plan', permissions: { defaultMode: 'dontAsk' } }) });
    expect(finding).toMatchObject({ rule: 'misplaced-setting', fixes: [] });
  });

  it('takes servers to .mcp.json', () => {
    const files = {
      [PATH]: json({ model: 'opus', mcpServers: { a: { command: 'a' } } }),
      '.mcp.json': json({ mcpServers: { b: { command: 'b' } } }),
    };
    expect(quickFixed(files, 'misplaced-setting')).toEqual({
      [PATH]: json({ model: 'opus' }),
      '.mcp.json': json({ mcpServers: { b: { command: 'b' }, a: { command: 'a' } } }),
    });
  });
});

it.each([
  [PATH, { permissions: { defaultMode: 'auto' } }, ['ignored-setting']],
  ['.claude/settings.local.json', { permissions: { defaultMode: 'bypassPermissions' } }, ['ignored-setting']],
  ['~/.claude/settings.json', { permissions: { defaultMode: 'bypassPermissions', denyInsteadOfPrompting: true } }, []],
  ['~/.claude/settings.json', { allowManagedHooksOnly: true }, ['ignored-setting']],
  [PATH, { env: { PATH: '$PATH:./bin', DB_PASSWORD: 'a$BC', PS1: '$PWD' } }, ['unexpanded-env-value']],
  [PATH, { _comment: 'ours', permissions: { '//': 'why' } }, []],
  ['.claude/mcp.json', {}, ['never-loaded']],
  ['.claude/.mcp.json', {}, ['never-loaded']],
  ['.claude/hooks/hooks.json', {}, ['never-loaded']],
  ['.claude/settings.jsonc', {}, ['never-loaded']],
  ['.claude/settings.example.json', {}, []],
])('%s with %j draws %j', (path, settings, rules) => expect(rulesOf({ [path]: json(settings) })).toEqual(rules));

it('refers to servers, subagents and plugins by name', () => {
  const project = projectOf({
    [PATH]: json({ enabledMcpjsonServers: ['docs'], agent: 'scout', enabledPlugins: { 'lint@team': true } }),
    '.mcp.json': json({ mcpServers: { docs: { command: 'docs-mcp' } } }),
  });
  const [file] = project.agentFiles(absolute(PATH));
  const found = file.references.map((each) => [
    file.text.slice(each.range.start, each.range.end),
    project.resolve(file, each).state,
  ]);
  expect(found).toEqual([
    ['docs', 'found'],
    ['scout', 'unknowable'],
    ['lint', 'unknowable'],
  ]);
});

describe('.mcp.json', () => {
  const withServer = (server) => ({ '.mcp.json': json({ mcpServers: { docs: server } }), [PATH]: '{}' });
  const mended = (server, rule) => JSON.parse(quickFixed(withServer(server), rule)['.mcp.json']).mcpServers.docs;

  it.each([
    [{ url: 'https://docs.example/mcp', headers: {} }, ['mcp-missing-type']],
    [{ type: 'local', command: 'x', args: [] }, ['invalid-value']],
    [{ type: 'http' }, ['missing-key']],
    [{ command: 'x', env: { PORT: 3000 } }, ['invalid-value']],
    [{ command: '/Applications/Docs App.app/bin/docs' }, []],
    [{ command: 'sh', args: ['-c', 'docs $TOKEN'] }, []],
    [{ command: 'x', args: ['${CLAUDE_PROJECT_DIR:-.}/a', '${A:-b c}'] }, []],
    [{ command: 'x', enabled: false }, ['mcp-disabled-key']],
  ])('%j draws %j', (server, rules) => expect(rulesOf(withServer(server))).toEqual(rules));

  it.each([
    ['$TOKEN', '${TOKEN}'],
    ['${env:TOKEN}', '${TOKEN}'],
    ['${input:api-key}', '${API_KEY}'],
    ['${LEVEL-info}', '${LEVEL:-info}'],
    ['${workspaceFolder}/a', './a'],
    ['${CLAUDE_PROJECT_DIR}/a', '${CLAUDE_PROJECT_DIR:-.}/a'],
    ['~/a', '${HOME}/a'],
  ])('%s becomes %s', (written, cure) => {
    expect(mended({ command: 'x', args: [written] }, 'mcp-unexpanded-variable').args).toEqual([cure]);
  });

  it('splits a command as a shell would', () => {
    expect(mended({ command: 'npx -y "a b"', args: ['c'] }, 'mcp-arguments-in-command')).toEqual({
      command: 'npx',
      args: ['-y', 'a b', 'c'],
    });
  });

  it('lets a plugin leave out the wrapper, and reads the files that its manifest names', () => {
    const plugin = { '.claude-plugin/plugin.json': json({ name: 'kit', hooks: './config/extra.json' }) };
    const files = {
      ...plugin,
      '.mcp.json': json({ docs: { command: '${CLAUDE_PLUGIN_ROOT}/docs' } }),
      'config/extra.json': json({ Stop: groups }),
    };
    const serious = check(files).filter(({ severity }) => severity !== 'info');
    expect(serious.map(({ file, rule }) => [file, rule])).toEqual([['config/extra.json', 'missing-wrapper']]);
  });
});
