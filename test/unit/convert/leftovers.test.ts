import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { onDisk } from '../../support/cli';
import { ROOT } from '../../support/project';
import { convert, json, markdown } from './support';

const AGENT = '.claude/agents/scout.md';
const SETTINGS = '.claude/settings.json';
const KEPT = {
  'CLAUDE.md': 'Be brief.\n',
  '.claude/commands/ship.md': markdown('description: Ships.'),
  '.claude/skills/notes/SKILL.md': markdown('description: Takes notes.'),
};
const FILES = {
  ...KEPT,
  [AGENT]: markdown('name: scout\ndescription: Finds files.'),
  [SETTINGS]: json({ permissions: { deny: ['Bash(git push:*)'] } }),
};

function leftovers(files, to, request) {
  const found = convert(files, to, { accepted: 'all', ...request }).leftovers();
  return found.map(({ path, isOutput }) => `${path.slice(ROOT.length + 1)}${isOutput ? ' for sure' : ''}`);
}

it.each([
  ['codex', ['.codex/rules/converted.rules for sure', '.codex/agents/scout.toml']],
  ['gemini-cli', ['.gemini/policies/converted.toml for sure', '.gemini/agents/scout.md']],
  ['opencode', ['.opencode/agents/scout.md']],
  ['markdown-agent', ['flows/scout.claude.md']],
  ['copilot', []],
  ['cursor', []],
  ['agent-skills', []],
])('finds what deleted sources leave for %s, and nothing while they are there', (to, expected) => {
  const { files } = convert(FILES, to, { accepted: 'all' });
  expect(leftovers(files, to)).toEqual([]);
  const { [AGENT]: _agent, [SETTINGS]: _settings, ...rest } = files;
  expect(leftovers(rest, to)).toEqual(expected);
});

it('says nothing when one item is converted', () => {
  expect(leftovers(convert(FILES, 'codex').files, 'codex', { path: AGENT })).toEqual([]);
});

it("is not sure of rules that may be a third runtime's", () => {
  const files = { ...KEPT, '.gemini/settings.json': '{}', '.codex/rules/converted.rules': '' };
  expect(leftovers(files, 'codex')).toEqual(['.codex/rules/converted.rules']);
});

describe('--check', () => {
  const TO = ['convert', '--to', 'codex'];

  it('lists an agent without a source, fails on it only with --strict, and deletes nothing', () => {
    const disk = onDisk(FILES);
    disk.run(...TO);
    expect(disk.run(...TO, '--check', '--strict').status).toBe(0);
    rmSync(disk.path(AGENT));
    expect(disk.run(...TO, '--check')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('no source    .codex/agents/scout.toml'),
    });
    expect(disk.run(...TO, '--check', '--strict').status).toBe(1);
    disk.run(...TO, '--force');
    expect(existsSync(disk.path('.codex/agents/scout.toml'))).toBe(true);
    writeFileSync(disk.path('.agentwright.json'), json({ ignore: ['.codex/agents/scout.toml'] }));
    expect(disk.run(...TO, '--check', '--strict').status).toBe(0);
  });

  it('fails on converted rules whose source is gone', () => {
    const disk = onDisk(FILES);
    disk.run(...TO);
    rmSync(disk.path(SETTINGS));
    expect(disk.run(...TO, '--check').status).toBe(1);
    const rules = ['.codex/rules/converted.rules'];
    expect(disk.json(...TO, '--check')).toMatchObject({ drifted: rules, withoutSource: rules });
  });
});

it('lists output under a name that its source no longer gives', () => {
  const files = {
    '.claude/commands/да.md': markdown('description: Agrees.'),
    'out/.opencode/commands/434-430.md': markdown('description: Earlier output.'),
  };
  const found = leftovers(files, 'opencode', { from: 'claude-code', out: `${ROOT}/out` });
  expect(found).toEqual(['out/.opencode/commands/434-430.md']);
});
