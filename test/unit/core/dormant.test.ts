// Warnings in a file, entry or hook that another fault keeps from running.
import { describe, expect, it } from 'vitest';
import { check } from '../../support/project';
import { json, markdown } from '../convert/support';

const said = (files, id) =>
  check(files)
    .filter(({ rule }) => rule === id)
    .map(({ severity, message }) => `${severity} ${/^Once [^:]*/.exec(message)?.[0] ?? 'now'}`);
const FILE = 'warning Once this file loads';
const HOOK = 'info Once this entry takes effect';

describe('in a file that is dropped', () => {
  const gemini = (keys) => ({
    '.gemini/agents/scout.md': markdown(`name: scout\ndescription: Finds.\nmodel: sonnet\n${keys}`, 'Find ${id}.'),
  });

  it.each(['color: red', 'tools: Read, Grep', 'kind: task'])('a warning waits on "%s"', (keys) => {
    expect(said(gemini(keys), 'foreign-model-alias')).toEqual([FILE]);
    expect(said(gemini(keys), 'gemini-unset-variable')).toEqual([FILE]);
  });

  it('waits on a missing name, and on nothing in a file that loads', () => {
    const agent = (name) => ({ '.claude/agents/a.md': markdown(`${name}description: Finds.\nallowed-tools: Read`) });
    expect(said(agent(''), 'misspelt-key')).toEqual([FILE]);
    expect(said(agent('name: a\n'), 'misspelt-key')).toEqual(['warning now']);
    expect(said(gemini(''), 'foreign-model-alias')).toEqual(['warning now']);
  });
});

it('an error in one server leaves the warning of another as it is', () => {
  const server = (command) => ({ type: 'local', enabled: true, command, args: ['-m', 'notes'] });
  const files = { 'opencode.json': json({ mcp: { a: server('python'), b: server(['python']) } }) };
  expect(said(files, 'misspelt-key')).toEqual(['warning Once this entry takes effect', 'warning now']);
});

describe('in a hook that never runs', () => {
  const hooked = (matcher, handler = {}) => ({
    '.claude/settings.json': json({
      hooks: { PreToolUse: [{ matcher, hooks: [{ type: 'command', command: 'sh tools/guard.sh', ...handler }] }] },
    }),
    'tools/guard.sh': 'exit 0\n',
  });

  it.each([
    ['Bash(git *)', {}, HOOK],
    ['Bash', { if: 'git commit' }, HOOK],
    ['bash|Edit', {}, 'warning now'],
    ['Bash', {}, 'warning now'],
  ])('a path under %s with %j', (matcher, handler, expected) => {
    expect(said(hooked(matcher, handler), 'relative-hook-path')).toEqual([expected]);
  });

  it("a missing script's arguments wait on it, and the next command does not", () => {
    const command = (rest) => hooked('Bash', { command: `sh "$CLAUDE_PROJECT_DIR/tools/gone.sh"${rest}` });
    expect(said(command(' "$TOOL_INPUT"'), 'unset-hook-variable')).toEqual([HOOK]);
    expect(said(command('; echo "$TOOL_INPUT"'), 'unset-hook-variable')).toEqual(['warning now']);
  });

  it('a script waits on an unknown event', () => {
    const hooks = { onLunch: [{ type: 'command', bash: 'sh tools/gone.sh' }] };
    expect(said({ '.github/hooks/a.json': json({ version: 1, hooks }) }, 'missing-hook-script')).toEqual([HOOK]);
  });
});
