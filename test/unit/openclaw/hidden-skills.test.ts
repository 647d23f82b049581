// Any SKILL.md ends OpenClaw's search in its folder, as observed.
import { expect, it } from 'vitest';
import { findings } from '../../support/severities';
import { page } from '../../support/verdicts';

const WORKSPACE = { 'SOUL.md': 'Be brief.\n', 'IDENTITY.md': '- Name: Pip\n' };
const SKILL = page('name: notes\ndescription: Writes notes.');
const messages = (files, rule) => findings({ ...WORKSPACE, ...files }, rule).map(({ message }) => message);

it.each(['office/notes', 'office/daily/notes'])('says that the index of a group hides skills/%s', (folder) => {
  const files = { 'skills/office/SKILL.md': '# Office skills\n', [`skills/${folder}/SKILL.md`]: SKILL };
  expect(messages(files, 'missing-key')).toEqual([
    'OpenClaw skips the skill: it has no frontmatter. It also hides the skills in the folders beneath; if it only describes them, rename it to README.md.',
  ]);
});

it('does not count a template as a hidden skill', () => {
  const files = { 'skills/office/SKILL.md': '# Office\n', 'skills/office/templates/notes/SKILL.md': SKILL };
  expect(messages(files, 'missing-key')).toEqual(['OpenClaw skips the skill: it has no frontmatter.']);
});

it('reports the skills beside a SKILL.md in the skills folder itself', () => {
  const files = { 'skills/SKILL.md': page('description: Lists the skills.'), 'skills/notes/SKILL.md': SKILL };
  expect(messages(files, 'never-loaded')).toEqual([
    'OpenClaw never loads this file: a SKILL.md directly in the skills folder ends its search.',
  ]);
});
