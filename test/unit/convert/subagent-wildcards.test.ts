// A wildcard that gives a Claude Code subagent nothing must not start to work, or be written as if it did.
import { expect, it } from 'vitest';
import { convertAway, json, markdown, places } from './support';

const scout = (tools) => ({
  '.claude/agents/scout.md': markdown(`name: scout\ndescription: Finds issues.\ntools: ${tools}`),
});

it.each([
  ['gemini-cli', 'mcp__*', '.gemini/agents/scout.md', 'mcp_'],
  ['opencode', 'mcp__hub__get_*', '.opencode/agents/scout.md', 'hub_'],
])('grants nothing in %s for %s', (to, glob, path, granted) => {
  const result = convertAway(scout(`Read, ${glob}`), to);
  expect(result.files[path]).not.toContain(granted);
  expect(places(result)).toEqual(['dropped .claude/agents/scout.md:4']);
});

it('keeps a list of nothing else closed', () => {
  expect(convertAway(scout('mcp__*'), 'opencode').files['.opencode/agents/scout.md']).toContain('"*": deny');
});

it('keeps the wildcard for a whole server', () => {
  expect(convertAway(scout('Read, mcp__hub__*'), 'gemini-cli').files['.gemini/agents/scout.md']).toContain('mcp_hub_*');
});

it('reports a partial wildcard that Claude Code could not honour', () => {
  const permission = 'permission:\n  "*": deny\n  read: allow\n  "hub_get_*": allow';
  const result = convertAway(
    {
      'opencode.json': json({ mcp: { hub: { type: 'local', command: ['hub-mcp'] } } }),
      '.opencode/agents/scout.md': markdown(`description: Finds issues.\nmode: subagent\n${permission}`),
    },
    'claude-code',
  );
  expect(result.files['.claude/agents/scout.md']).toContain('tools: Read\n');
  expect(result.losses.map(({ message }) => message)).toContain('Claude Code has no name for the tool "hub/get_*".');
});
