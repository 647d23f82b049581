import { expect, it } from 'vitest';
import { found, hooks } from './support';

const userConfig = { log: { type: 'string', title: 'Log', description: 'The file to watch.' } };
const plugin = (files) => ({ '.claude-plugin/plugin.json': { name: 'kit', userConfig }, ...files });
const monitor = (command) => ({ 'monitors/monitors.json': [{ name: 'log', description: 'Watches it.', command }] });

it.each([
  [{ 'settings.json': { agent: 'reviewer' } }, []],
  [{ 'settings.json': { permissions: { deny: ['Bash'] } } }, ['info unknown-key "permissions"']],
  [monitor('tail -f app.log'), []],
  [monitor('tail -f ${user_config.log}'), ['warning unusable-plugin-option ${user_config.log}']],
  [{ 'hooks/hooks.json': hooks('SessionEnd', { command: 'save', timeout: 1 }) }, []],
  [{ 'hooks/hooks.json': hooks('SessionEnd', { command: 'save', timeout: 10 }) }, ['info plugin-hook-cut-short 10']],
  [{ '.mcp.json': { mcpServers: { crm: { type: 'http', url: '' } } } }, ['info invalid-value ""']],
])('a plugin with %j', (files, findings) => expect(found(plugin(files))).toEqual(findings));

it.each([
  ['>=1.4 <3', []],
  ['latest', ['warning invalid-value "latest"']],
])('a dependency on version %s', (version, findings) => {
  const manifest = { name: 'kit', dependencies: [{ name: 'base', version }] };
  expect(found({ '.claude-plugin/plugin.json': manifest })).toEqual(findings);
});
