import { describe, expect, it } from 'vitest';
import { severities } from '../../support/severities';

describe('an AGENTS.md for another runtime', () => {
  const beside = (text) => ({ 'CLAUDE.md': text, 'AGENTS.md': 'Indent with tabs.\n', '.codex/config.toml': '' });

  it('is information where CLAUDE.md is kept in parallel', () => {
    const text = `Update AGENTS.md too when you change this.\n${'- A rule of the house.\n'.repeat(30)}`;
    expect(severities(beside(text), 'agents-md-hidden')).toEqual(['info']);
  });

  it('is a warning where CLAUDE.md only points to it', () => {
    expect(severities(beside('The rules are in AGENTS.md.\n'), 'agents-md-hidden')).toEqual(['warning']);
  });
});
