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

it('warns that a role named by config_file is not made read-only', () => {
  const found = check({
    '.codex/config.toml': '[agents.review]\ndescription = "Reviews."\nconfig_file = "agents/review.toml"\n',
    '.codex/agents/review.toml': 'developer_instructions = "Review."\nsandbox_mode = "read-only"\n',
  });
  expect(found.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(['warning ignored-guard']);
});
