import { expect, it } from 'vitest';
import { severities } from '../../support/severities';

it.each([
  ['Plan it. @{ .gemini/commands/_checks.toml }', 'info'],
  ['Plan it.', 'error'],
])('beside the Gemini CLI command "%s", a part that is not TOML is %s', (prompt, severity) => {
  const files = {
    '.gemini/commands/_checks.toml': 'prompt = """\nRun \\`make\\` first.\n"""\n',
    '.gemini/commands/plan.toml': `prompt = "${prompt}"\n`,
  };
  expect(severities(files, 'syntax-error')).toEqual([severity]);
});
