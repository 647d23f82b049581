import { expect, it } from 'vitest';
import { severities } from '../../support/severities';

it.each([
  ['**Bug**: $ARGUMENTS', 'info'],
  ['Bug: $ARGUMENTS', 'info'],
  ['Fix issue $ARGUMENTS', 'warning'],
  ['Run: gh issue view $ARGUMENTS', 'warning'],
])('a command with the line %s gets %s', (line, severity) => {
  const files = { '.gemini/commands/fix.toml': `prompt = '''\n${line}\n\nFind the cause.\n'''\n` };
  expect(severities(files, 'literal-placeholder')).toEqual([severity]);
});
