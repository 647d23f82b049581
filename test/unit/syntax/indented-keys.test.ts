import { expect, it } from 'vitest';
import { check } from '../../support/project';
import { markdown } from '../convert/support';

const findings = (files, id) => check(files).filter(({ rule }) => rule === id);

it('blames the indentation, not a colon, for a key that stands one space too far in', () => {
  const agent = markdown('description: Commits.\npermission:\n  edit: allow\n   bash: ask');
  expect(findings({ '.opencode/agents/git.md': agent }, 'syntax-error')[0].message).toContain('indented too far');
});
