import { expect, it } from 'vitest';
import { findings } from '../../support/severities';
import { markdown } from '../convert/support';

it('blames the indentation, not a colon, for a key that stands one space too far in', () => {
  const agent = markdown('description: Commits.\npermission:\n  edit: allow\n   bash: ask');
  expect(findings({ '.opencode/agents/git.md': agent }, 'syntax-error')[0].message).toContain('indented too far');
});
