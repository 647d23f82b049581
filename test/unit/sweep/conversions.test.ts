import { describe, expect, it } from 'vitest';
import { rulesOf } from '../../support/project';
import { convert, convertAway, json, markdown, places } from '../convert/support';

const SETTINGS = '.claude/settings.json';
const commandsIn = ({ files }) =>
  JSON.parse(files[SETTINGS]).hooks.Stop.flatMap(({ hooks }) => hooks.map(({ command }) => command));

it("keeps a command's links to the project when it becomes a skill", () => {
  const body = 'Fill in [the form](../../forms/review.md), not `[this](../../forms/review.md)`.';
  const project = {
    '.claude/commands/review.md': markdown('description: Reviews.', body),
    'forms/review.md': 'Form.\n',
  };
  expect(convert(project, 'codex').files['.agents/skills/review/SKILL.md']).toContain(
    '[the form](../../../forms/review.md), not `[this](../../forms/review.md)`',
  );
});

describe('a hook that Cursor starts in the root', () => {
  const project = (command) => ({
    '.cursor/hooks.json': json({ version: 1, hooks: { stop: [{ command }] } }),
    'tools/report.sh': 'exit 0\n',
  });

  it('still starts there in Claude Code', () => {
    const result = convertAway(project('sh tools/report.sh'), 'claude-code');
    expect(commandsIn(result)).toEqual(['cd "${CLAUDE_PROJECT_DIR}" && sh tools/report.sh']);
    expect(rulesOf(result.files)).toEqual([]);
  });

  it('stays as it is when it names no file of the project', () => {
    expect(commandsIn(convertAway(project('date'), 'claude-code'))).toEqual(['date']);
  });

  it('is not added twice by a second conversion', () => {
    const { files } = convert(project('sh tools/report.sh'), 'claude-code', { from: 'cursor' });
    expect(convert(files, 'claude-code', { from: 'cursor' }).written).toEqual([]);
  });

  it('is known as the same hook, which Cursor now runs twice', () => {
    const { files } = convert(project('sh tools/report.sh'), 'claude-code', { from: 'cursor' });
    expect(rulesOf(files)).toEqual(['hook-runs-twice']);
  });

  it('is not added beside a copy that Claude Code has already', () => {
    const copy = json({ hooks: { Stop: [{ hooks: [{ type: 'command', command: 'sh tools/report.sh' }] }] } });
    const result = convert({ ...project('sh tools/report.sh'), [SETTINGS]: copy }, 'claude-code', { from: 'cursor' });
    expect(commandsIn(result)).toEqual(['sh tools/report.sh']);
  });
});

it('copies the script of a Gemini CLI hook that changes folder first', () => {
  const command = 'cd "$GEMINI_PROJECT_DIR" && uv run python tools/report.py';
  const { files } = convertAway(
    {
      '.gemini/settings.json': json({ hooks: { AfterAgent: [{ hooks: [{ type: 'command', command }] }] } }),
      'tools/report.py': 'print(1)\n',
    },
    'claude-code',
  );
  expect(files['tools/report.py']).toBe('print(1)\n');
});

it('reports a command that a skill of its name would hide in Claude Code', () => {
  const result = convertAway(
    {
      '.gemini/commands/ship.toml': 'prompt = "Ship it now."\n',
      '.gemini/skills/ship/SKILL.md': markdown('name: ship\ndescription: Ships.'),
    },
    'claude-code',
  );
  expect(Object.keys(result.files)).toEqual(['.claude/skills/ship/SKILL.md']);
  expect(places(result)).toEqual(['dropped .gemini/commands/ship.toml:1']);
});

it('reports no lost deny for a heading in the list', () => {
  const losing = (...deny) => convertAway({ [SETTINGS]: json({ permissions: { deny } }) }, 'opencode').losses;
  const messages = (...deny) => losing(...deny).map(({ message }) => message);
  expect(messages('# Network', 'WebFetch')).toEqual(messages('WebFetch'));
});
