// A plugin reaches its user by path or from a marketplace. Only what fails both ways is an error.
import { describe, expect, it } from 'vitest';
import { check } from '../../support/project';
import { json } from '../convert/support';

const MANIFEST = '.claude-plugin/plugin.json';
const plugin = (keys, files = {}) => ({ [MANIFEST]: json({ name: 'kit', ...keys }), ...files });
const serious = (files) => check(files).filter(({ severity }) => severity !== 'info');
const weights = (files) => serious(files).map(({ severity }) => severity);

describe('the name of a Claude Code plugin', () => {
  it.each(['team:kit', '@team/kit', 'team\\kit'])('%s fails only by path', (name) => {
    expect(serious(plugin({ name }))).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('--plugin-dir') },
    ]);
  });

  it.each(['My kit', 'team: kit', '', 7])('%j fails both ways', (name) => {
    expect(serious(plugin({ name }))).toMatchObject([
      { severity: 'error', message: expect.stringContaining('does not load the plugin') },
    ]);
  });

  it('must be plain in a marketplace entry', () => {
    const marketplace = json({ name: 'm', owner: { name: 'Docs' }, plugins: [{ name: 'team:kit', source: './' }] });
    expect(weights(plugin({}, { '.claude-plugin/marketplace.json': marketplace }))).toEqual(['error']);
  });
});

describe('what Claude Code loads both ways', () => {
  it('takes any $schema in a manifest or a hooks file', () => {
    expect(weights(plugin({ $schema: null }, { 'hooks/hooks.json': json({ $schema: 1, hooks: {} }) }))).toEqual([]);
  });

  it('passes over an agent or renames of the wrong type', () => {
    expect(weights(plugin({ settings: { agent: ['scout'] } }))).toEqual(['warning']);
    const marketplace = json({ name: 'm', owner: { name: 'Docs' }, plugins: [], renames: [] });
    expect(weights({ '.claude-plugin/marketplace.json': marketplace })).toEqual(['warning']);
  });

  it('starts a list of servers, but not text', () => {
    const servers = (mcpServers) => plugin({}, { '.mcp.json': json({ mcpServers }) });
    expect(weights(servers([{ name: 'docs', command: 'docs-mcp' }]))).toEqual(['warning']);
    expect(weights(servers('docs-mcp'))).toEqual(['error']);
  });
});

it('names the one route by which Copilot refuses a broken manifest', () => {
  expect(serious({ '.github/plugin/plugin.json': '{ "name": "kit", }' })).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('install it directly') },
  ]);
});
