import { describe, expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { markdown } from '../convert/support';

describe('a file among subagents', () => {
  const AGENT = '.claude/agents/sorter.md';
  const BARE = '# Sorter\n\nYou are sorting tickets.\n';
  const SEND = markdown('description: Sorts.', `Start a general-purpose agent and have it follow \`${AGENT}\`.`);

  it.each(['.claude/commands/sort.md', '.claude/commands/tickets/sort.md', '.claude/skills/sort/SKILL.md'])(
    'need not load when %s has it read',
    (prompt) => {
      expect(severities({ [AGENT]: BARE, [prompt]: SEND }, 'missing-key')).toEqual(['info']);
      expect(severities({ [AGENT]: markdown('model: haiku'), [prompt]: SEND }, 'missing-key')).toEqual([
        'info',
        'info',
      ]);
    },
  );

  it('must load when it is called by name, or describes itself', () => {
    const command = '.claude/commands/sort.md';
    expect(severities({ [AGENT]: BARE, [command]: 'Use the sorter agent.\n' }, 'missing-key')).toEqual(['error']);
    expect(severities({ [AGENT]: markdown('name: sorter'), [command]: SEND }, 'missing-key')).toEqual(['error']);
  });
});
