import { describe, expect, it } from 'vitest';
import { rulesOf } from '../../support/project';
import { convert, convertAway, json } from './support';

const SETTINGS = '.claude/settings.json';
const commandsIn = ({ files }) =>
  JSON.parse(files[SETTINGS]).hooks.Stop.flatMap(({ hooks }) => hooks.map(({ command }) => command));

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
