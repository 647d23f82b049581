// In a project that mirrors a home folder, a path from `~/` means the project's own file.
import { describe, expect, it } from 'vitest';
import { found, severities } from '../../support/severities';
import { json } from '../convert/support';

const ROLE = 'developer_instructions = "Review the change."\n';
const withRole = (path, more = {}) => ({
  '.codex/config.toml': `[agents.reviewer]\ndescription = "Reviews."\nconfig_file = '${path}'\n`,
  '.codex/agents/reviewer.toml': ROLE,
  ...more,
});

describe('a Codex role file', () => {
  it.each([
    '~/.codex/agents/reviewer.toml',
    '/Users/me/.codex/agents/reviewer.toml',
    'C:\\Users\\me\\.codex\\agents\\reviewer.toml',
  ])('needs no name when the settings call it %s', (path) => {
    expect(found(withRole(path))).toEqual([]);
  });

  it('is still one after it was copied home', () => {
    const files = withRole('~/.codex/agents/reviewer.toml', { '~/.codex/agents/reviewer.toml': ROLE });
    expect(found(files).filter((each) => !each.includes('~'))).toEqual([]);
  });

  it('is an agent without a name when the settings mean another file', () => {
    expect(severities(withRole('~/.codex/roles/reviewer.toml'), 'missing-key')).toContain('error');
  });
});

it('does not miss a file in the home folder that the project holds a copy of', () => {
  const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'sh $HOME/.claude/hooks/done.sh' }] }] };
  const files = { '~/.claude/settings.json': '{}', '.claude/CLAUDE.md': '@~/.claude/style.md\n' };
  const serious = (all) => found(all).filter((each) => !each.startsWith('info'));
  const copies = { '.claude/style.md': 'Use tabs.\n', '.claude/hooks/done.sh': '' };
  expect(serious({ ...files, ...copies, '.claude/settings.json': json({ hooks }) })).toEqual([]);
});
