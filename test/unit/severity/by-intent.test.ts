import { expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { json, markdown } from '../convert/support';

it.each([
  ['Write them.', 'info'],
  ['Never write them.', 'warning'],
])('weighs a shadowed Gemini CLI skill by its instructions: %s', (body, severity) => {
  const files = {
    '.gemini/skills/notes/SKILL.md': markdown('name: notes\ndescription: Writes notes at length.', body),
    '.agents/skills/notes/SKILL.md': markdown('name: notes\ndescription: Writes notes.', 'Write them.'),
  };
  expect(severities(files, 'gemini-shadowed-skill')).toEqual([severity]);
});

it.each([
  ['settings.local.json', 'Bash(done)', 'info'],
  ['settings.local.json', 'Bash(for f in a b)', 'info'],
  ['settings.local.json', 'Bash(src/app/page.tsx )', 'info'],
  ['settings.local.json', 'Write(src/**)', 'warning'],
  ['settings.local.json', 'Bash(docker :*)', 'warning'],
  ['settings.json', 'Bash(done)', 'warning'],
])('weighs a dead rule by who wrote it: %s %s', (name, rule, severity) => {
  expect(severities({ [`.claude/${name}`]: json({ permissions: { allow: [rule] } }) }, 'dead-rule')).toEqual([
    severity,
  ]);
});

it.each([
  [{}, 'warning'],
  [{ '.codex/config.toml': '' }, 'info'],
  [{ 'CLAUDE.md': 'Run the tests.\n' }, 'info'],
  [{ '.codex/config.toml': '', '.agentwright.json': json({ targets: ['codex', 'agent-skills'] }) }, 'warning'],
])("weighs a shared skill's extra key by the project's aim: %j", (others, severity) => {
  const skill = markdown('name: notes\ndescription: Writes notes.\ncategory: docs');
  expect(severities({ '.agents/skills/notes/SKILL.md': skill, ...others }, 'agent-skills-extra-key')).toEqual([
    severity,
  ]);
});
