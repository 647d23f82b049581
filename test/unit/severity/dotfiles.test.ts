import { describe, expect, it } from 'vitest';
import { check } from '../../support/project';
import { json, markdown } from '../convert/support';

describe('a repository of dotfiles', () => {
  const files = {
    '.claude/settings.json': json({ permissions: { defaultMode: 'auto' } }),
    '.codex/AGENTS.md': 'Be brief.\n',
    '.claude/skills/notes.md': markdown('description: Writes.'),
  };
  const warned = (all) => check(all).flatMap(({ severity, file }) => (severity === 'warning' ? file : []));

  it('draws warnings only for what fails in the home folder too', () => {
    expect(warned(files)).toHaveLength(3);
    expect(warned({ ...files, '.zshrc': 'export EDITOR=vi\n' })).toEqual(['.claude/skills/notes.md']);
  });
});
