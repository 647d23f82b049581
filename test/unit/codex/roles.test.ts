import { expect, it } from 'vitest';
import { check } from '../../support/project';

it.each([
  ['', 'error'],
  ['.codex/\n', 'error'],
  ['.codex/config.toml\n', 'warning'],
])('weighs an agent without a name, where Git ignores %j, as %s', (ignored, severity) => {
  const found = check({ '.gitignore': ignored, '.codex/agents/planner.toml': 'developer_instructions = "Plan."\n' });
  expect(new Set(found.map((each) => `${each.severity} ${each.rule}`))).toEqual(new Set([`${severity} missing-key`]));
});
