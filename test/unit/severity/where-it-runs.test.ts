// Faults in text that does not run where it lies, each beside the nearest text that does.
import { expect, it } from 'vitest';
import { findings, severities } from '../../support/severities';
import { json, markdown } from '../convert/support';

const skill = (keys = '', body?) => markdown(`name: notes\ndescription: Writes notes.\n${keys}`, body);
const MISSPELT = skill('when-to-use: Before a release.');
const plugin = (root, manifest = {}) => ({
  [`${root}/.claude-plugin/plugin.json`]: json({ name: 'kit', ...manifest }),
});

it.each([
  ['SKILL.md', 'warning'],
  ['notes/SKILL.md', 'warning'],
  ['skills/writing/notes/SKILL.md', 'warning'],
  ['packages/core/notes/SKILL.md', 'info'],
])('a loose skill at %s draws %s', (path, severity) => {
  expect(severities({ [path]: MISSPELT }, 'misspelt-key')).toEqual([severity]);
});

it('warns of any loose skill for a runtime that is a target', () => {
  const files = { 'packages/core/notes/SKILL.md': MISSPELT, '.agentwright.json': json({ targets: ['claude-code'] }) };
  expect(severities(files, 'misspelt-key')).toEqual(['warning']);
});

it.each([
  ['plugins/kit', 'warning'],
  ['plugins/api-reference', 'warning'],
  ['plugins_reference/kit', 'info'],
  ['plugins/.template', 'info'],
  ['plugins/kit/skills/copied', 'info'],
])('a plugin in %s draws %s', (root, severity) => {
  const files = { ...plugin('plugins/kit'), ...plugin(root), [`${root}/skills/notes/SKILL.md`]: MISSPELT };
  expect(severities(files, 'misspelt-key')).toEqual([severity]);
});

it.each([
  ['docs', 'info'],
  ['search', 'error'],
])("a plugin's broken server, beside one named %s in its manifest, is %s", (name, severity) => {
  const url = 'https://docs.example/mcp';
  const files = {
    ...plugin('kit', { mcpServers: { [name]: { type: 'http', url } } }),
    'kit/.mcp.json': json({ mcpServers: { docs: { url } } }),
  };
  expect(severities(files, 'mcp-missing-type')).toEqual([severity]);
});

it.each([
  [false, 'info'],
  [true, 'warning'],
])('a broken OpenClaw job with enabled: %s is %s', (enabled, severity) => {
  const job = { name: 'a', enabled, schedule: { kind: 'every', everyMs: 60000 }, payload: { kind: 'exec' } };
  expect(severities({ '.openclaw/cron/jobs.json': json({ jobs: [job] }) }, 'invalid-value')).toEqual([severity]);
});

it.each([
  ['__DEFAULT_MODEL__', 'info'],
  ['sonnet', 'warning'],
])('the OpenCode model %s is %s', (model, severity) => {
  const files = { '.opencode/agent/a.md': markdown(`description: Finds.\nmodel: ${model}`) };
  expect(severities(files, 'opencode-model-without-provider')).toEqual([severity]);
});

it.each([
  ['.claude/hooks/guard', 'info'],
  ['tools/guard', 'warning'],
])('settings that start ~/.claude/hooks/guard, with the script at %s, draw %s', (script, severity) => {
  const settings = {
    permissions: { defaultMode: 'bypassPermissions' },
    hooks: { Stop: [{ hooks: [{ type: 'command', command: '~/.claude/hooks/guard' }] }] },
  };
  expect(severities({ '.claude/settings.json': json(settings), [script]: '' }, 'ignored-setting')).toEqual([severity]);
});

it.each([
  ['Read auth/SKILL.md to sign in.', 'info'],
  ['Browse.', 'warning'],
])('a skill inside one that says %j is %s', (body, severity) => {
  const files = { '.openclaw/skills/notes/SKILL.md': skill('', body), '.openclaw/skills/notes/auth/SKILL.md': skill() };
  expect(severities(files, 'never-loaded')).toEqual([severity]);
});

it.each([
  ['# Pass this file with --policy.\n', 'info'],
  ['', 'warning'],
])('an unlisted Gemini CLI policy that starts with %j is %s', (comment, severity) => {
  const files = {
    '.gemini/policies/a.toml': `${comment}[[rule]]\ntoolName = "glob"\ndecision = "deny"\npriority = 1\n`,
  };
  expect(severities(files, 'gemini-unloaded-policy')).toEqual([severity]);
});

it('says that a fault in an unlisted policy waits on the listing', () => {
  const policy = '[[rule]]\ntoolName = "glob"\ndecision = "deny"\npriority = 1\npathPattern = "x"\n';
  const [{ severity, message }] = findings({ '.gemini/policies/a.toml': policy }, 'unknown-key');
  expect(`${severity} ${message}`).toMatch(/^info Once this entry takes effect/);
});
