import { describe } from 'vitest';
import { accepts, flags, page, tolerates } from '../../support/verdicts';

const DESCRIPTION = 'description: Drafts release notes. Use when preparing a release.';
const NOTES = page(`name: notes\n${DESCRIPTION}`);

describe('the skills of other runtimes', () => {
  const VARIANTS = {
    'no header': '# Notes\n',
    'a blank line': `\n${NOTES}`,
    'a byte-order mark': `\uFEFF${NOTES}`,
    CRLF: NOTES.replaceAll('\n', '\r\n'),
    'no name': page(DESCRIPTION),
    'no description': page('name: notes'),
    'a list': page('name: notes\ndescription: [a, b]'),
    'a colon': page('name: notes\ndescription: Does: notes'),
    'an open quote': page('name: notes\ndescription: "Drafts'),
    'a repeated key': page(`name: notes\n${DESCRIPTION}\n${DESCRIPTION}`),
    'two hints': page(`name: notes\n${DESCRIPTION}\nargument-hint: [a] [b]`),
    'a long name': page(`name: ${'a'.repeat(65)}\n${DESCRIPTION}`),
    'a long description': page(`name: notes\ndescription: ${'a'.repeat(1100)}`),
  };
  for (const [folder, refused] of Object.entries({
    '.codex': 'no header,a blank line,a byte-order mark,no description,a list,an open quote,a repeated key,a long name',
    '.gemini': 'no header,a blank line,no name,no description',
    '.github':
      'no header,a blank line,a list,a colon,an open quote,a repeated key,two hints,a long name,a long description',
    '.opencode': 'no header,a blank line,no name,no description,a list,an open quote,a repeated key,two hints',
  })) {
    for (const [about, text] of Object.entries(VARIANTS))
      (refused.split(',').includes(about) ? flags : tolerates)(`${about} in ${folder}`, {
        [`${folder}/skills/notes/SKILL.md`]: text,
      });
    for (const path of ['notes/skill.md', 'notes.md'])
      flags(`${folder}/skills/${path}`, { [`${folder}/skills/${path}`]: NOTES }, '---');
    const manual = {
      [`${folder}/skills/notes/SKILL.md`]: page(`name: notes\n${DESCRIPTION}\ndisable-model-invocation: true`),
    };
    if (folder === '.github') accepts('a manual skill in .github', manual);
    else flags(`a manual skill in ${folder}`, manual, 'disable');
    (folder === '.gemini' ? flags : accepts)(`a deeper skill in ${folder}`, {
      [`${folder}/skills/team/notes/SKILL.md`]: NOTES,
    });
    if (folder !== '.github')
      accepts(`a colon in ${folder}`, { [`${folder}/skills/notes/SKILL.md`]: VARIANTS['a colon'] });
  }
});
