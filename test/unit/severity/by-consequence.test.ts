import { expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { json, markdown } from '../convert/support';

it.each([
  [true, 'info'],
  [false, 'warning'],
])('rates a misspelt key by whether its value (%s) is the default', (value, severity) => {
  const files = { '.claude/skills/notes/SKILL.md': markdown(`description: Writes.\nuser_invocable: ${value}`) };
  expect(severities(files, 'misspelt-key')).toEqual([severity]);
});

it("takes a Cursor skill's name in title case for information, since no refusal is known", () => {
  const files = { '.cursor/skills/release-notes/SKILL.md': markdown('name: Release Notes\ndescription: Writes.') };
  expect(severities(files, 'invalid-value')).toEqual(['info']);
});

it.each([
  ['../../../reports/', 'info'],
  ['../../../index.md', 'warning'],
  ['templates/', 'info'],
])('a link from a skill to the absent %s has the severity %s', (target, severity) => {
  const files = { '.claude/skills/report/SKILL.md': markdown('description: Reports.', `Use [this](${target}).`) };
  expect(severities(files, 'dead-link')).toEqual([severity]);
});

it.each([
  [{ charts: { sourceType: 'github' } }, 'info'],
  [{}, 'warning'],
])(
  'an extra key of a skill, where no runtime is in use and the lock file lists %j, has the severity %s',
  (skills, severity) => {
    const files = {
      '.agents/skills/charts/SKILL.md': markdown('name: charts\ndescription: Draws.\nauthor: docs'),
      'skills-lock.json': json({ skills }),
    };
    expect(severities(files, 'agent-skills-extra-key')).toEqual([severity]);
  },
);
