import { expect, it } from 'vitest';
import { check } from '../../support/project';
import { convertAway, markdown, places } from './support';

const NEEDS = 'Needs git and jq. '.repeat(40).trim();
const SOURCE = '.claude/skills/notes/SKILL.md';
const withNeeds = (needs) => ({ [SOURCE]: markdown(`description: Takes notes.\ncompatibility: "${needs}"`) });

it.each(['agent-skills', 'codex'])('cuts a long compatibility for %s, and keeps all of it in the text', (to) => {
  const result = convertAway(withNeeds(NEEDS), to);
  expect(check(result.files)).toEqual([]);
  expect(result.files['.agents/skills/notes/SKILL.md']).toContain(`\n## Compatibility\n\n${NEEDS}\n`);
  expect(places(result)).toEqual([`approximated ${SOURCE}:3`]);
});

it.each(['', 'x'.repeat(500)])('loses nothing of one that is empty or fits (%#)', (needs) => {
  const result = convertAway(withNeeds(needs), 'agent-skills');
  expect([check(result.files), result.losses]).toEqual([[], []]);
});
