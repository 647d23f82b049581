// Dead rules that cost nothing, each beside the nearest loss.
import { expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { json } from '../convert/support';

it.each([
  [
    '.claude/settings.json',
    'permissions',
    'deny',
    'Read(/etc/ssl/**)',
    'Read(//etc/ssl/**)',
    'misanchored-path',
    ['info'],
  ],
  ['.cursor/cli.json', 'permissions', 'deny', 'Bash(rm)', 'Shell(rm)', 'cursor-foreign-tool', []],
  ['.gemini/settings.json', 'tools', 'exclude', 'Bash', 'run_shell_command', 'gemini-foreign-tool', []],
])('in %s, %s.%s loses nothing by %s beside %s', (path, section, list, dead, working, rule, expected) => {
  const listing = (...rules) => ({ [path]: json({ [section]: { [list]: rules } }) });
  expect(severities(listing(dead), rule)).toEqual(['warning']);
  expect(severities(listing(dead, working), rule)).toEqual(expected);
});

it('a saved approval with no host is information', () => {
  const text = json({ permissions: { allow: ['WebFetch(domain:)'] } });
  expect(severities({ '.claude/settings.local.json': text }, 'dead-rule')).toEqual(['info']);
  expect(severities({ '.claude/settings.json': text }, 'dead-rule')).toEqual(['warning']);
});

it.each([
  ['Bash(make*all:*)', ['Bash'], 'info'],
  ['Bash(make:all)', ['Bash(make *)'], 'info'],
  ['Bash(make:all)', ['Bash(npm *)'], 'warning'],
  ['Bash(which:make)', [], 'info'],
  ['Bash(find:. *)', [], 'warning'],
  ['Write(docs/api/**)', ['Edit(docs/**)'], 'info'],
  ['Write(docs/**)', ['Edit(docs/api/**)'], 'warning'],
  ['Write(./.claude/notes.local.md)', [], 'info'],
  ['Write(.claude/**)', [], 'warning'],
])('a command that allows %s, where the project allows %j, gets %s', (dead, allow, severity) => {
  const files = {
    '.claude/commands/build.md': `---\ndescription: Builds.\nallowed-tools: ${dead}\n---\n\nBuild it.\n`,
    '.claude/settings.json': json({ permissions: { allow } }),
  };
  expect(severities(files, 'dead-rule')).toEqual([severity]);
});

it("one person's settings do not excuse a shared dead rule", () => {
  const files = {
    '.claude/settings.json': json({ permissions: { allow: ['Bash(make:all)'] } }),
    '.claude/settings.local.json': json({ permissions: { allow: ['Bash(make *)'] } }),
  };
  expect(severities(files, 'dead-rule')).toEqual(['warning']);
});
