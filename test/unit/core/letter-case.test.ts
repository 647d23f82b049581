import { expect, it } from 'vitest';
import { check } from '../../support/project';

const SKILL = '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n';
const messages = (files) => check(files).flatMap(({ rule, message }) => (rule === 'never-loaded' ? message : []));

it.each([
  ['.claude/claude.md', {}],
  ['.claude/skills/notes/skill.md', {}],
  ['.claude/Skills/notes/SKILL.md', {}],
  ['.gemini/skills/notes/skill.md', {}],
  ['user.md', { 'SOUL.md': 'Be direct.\n', 'IDENTITY.md': '- Name: Scribe\n' }],
])('says that %s fails only where letter case counts', (path, others) => {
  expect(messages({ ...others, [path]: SKILL })).toEqual([expect.stringContaining('where letter case counts')]);
});

it('does not say so of a name that is wrong on every disk', () => {
  expect(messages({ '.claude/skills/notes.md': SKILL })).toEqual([expect.not.stringContaining('letter case')]);
});
