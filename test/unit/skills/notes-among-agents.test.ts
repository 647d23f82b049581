import { describe, expect, it } from 'vitest';
import { found } from '../../support/severities';
import { markdown } from '../convert/support';

describe.each([
  ['.claude/agents', 'auditor.md'],
  ['.github/agents', 'auditor.md'],
])('a file without frontmatter in %s', (folder, agent) => {
  const beside = (prompt, text = '# Checklist\n\n- Look for open ports.\n') => ({
    [`${folder}/${agent}`]: markdown('name: auditor\ndescription: Audits.', prompt),
    [`${folder}/checklist.md`]: text,
  });

  it.each([`Follow \`${folder}/checklist.md\`.`, 'Start with checklist.md.'])('is material for: %s', (prompt) => {
    expect(found(beside(prompt))).toEqual([`info missing-key ${folder}/checklist.md`]);
  });

  it.each([
    ['nothing names it', beside('Audit the code.')],
    ['only a longer name is mentioned', beside('Follow old-checklist.md.')],
    ['it has the keys without the dashes', beside('See checklist.md.', 'name: checklist\ndescription: Checks.\n')],
    ['it reads as a prompt', beside('See checklist.md.', '# Checker\n\nYou are a checker.\n')],
  ])('is a dropped agent when %s', (_, files) => {
    expect(found(files)).toEqual([`error missing-key ${folder}/checklist.md`]);
  });
});

it('takes a plain file without frontmatter for a note where the agents end in .agent.md', () => {
  const files = {
    '.github/agents/auditor.agent.md': markdown('description: Audits.'),
    '.github/agents/builder.agent.md': '# Builder\n',
    '.github/agents/glossary.md': '# Glossary\n',
  };
  expect(found(files)).toEqual(['error missing-key .github/agents/builder.agent.md']);
});
