import { describe, expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { json, markdown } from '../convert/support';

describe('a setup that is set aside', () => {
  it.each([
    ['archive/old/.claude/agents', 'info'],
    ['test/__fixtures__/broken/.claude/agents', 'info'],
    ['packages/archiver/.claude/agents', 'error'],
    ['.claude/agents/archive', 'info'],
    ['.claude/agents/backup', 'error'],
  ])('weighs a dropped subagent in %s', (folder, severity) => {
    expect(severities({ [`${folder}/scout.md`]: markdown('name: scout') }, 'missing-key')).toEqual([severity]);
  });

  it.each([
    ['tests/fixtures/notes', 'info'],
    ['skills/backup', 'warning'],
  ])('weighs a loose skill in %s', (folder, severity) => {
    const skill = markdown('description: Saves.', 'See [the steps](references/steps.md).');
    expect(severities({ [`${folder}/SKILL.md`]: skill }, 'dead-link')).toEqual([severity]);
  });

  it('can be raised again', () => {
    const files = {
      'backup/.claude/agents/scout.md': markdown('name: scout'),
      '.agentwright.json': json({ rules: { 'missing-key': { backup: 'error' } } }),
    };
    expect(severities(files, 'missing-key')).toEqual(['error']);
  });

  it('still leaks its secrets', () => {
    const settings = json({ mcpServers: { db: { command: 'db', env: { DB_PASSWORD: 'r7Kq2mVx9LpW4zTn8BcY' } } } });
    expect(severities({ 'backup/.gemini/settings.json': settings }, 'literal-secret')).toEqual(['warning']);
  });

  it("includes the instructions of a skill's own repository", () => {
    const files = { '.agents/skills/kit/CLAUDE.md': 'Run the tests.\n', '.agents/skills/kit/AGENTS.md': 'Use tabs.\n' };
    expect(severities(files, 'agents-md-hidden')).toEqual([]);
  });
});
