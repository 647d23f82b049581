import { describe, expect, it } from 'vitest';
import { convert } from './support';

describe('a second conversion in place changes nothing', () => {
  it.each([
    [
      'copilot',
      'codex',
      { 'AGENTS.md': 'Use tabs.\n', '.github/copilot-instructions.md': 'Write tests. '.repeat(2000) },
    ],
    ['claude-code', 'openclaw', { 'api/CLAUDE.md': 'Use tabs.\n' }],
    ['codex', 'openclaw', { 'api/AGENTS.md': 'Use tabs.\n', '.codex/config.toml': '' }],
    ['claude-code', 'codex', { '.claude/rules/style.md': 'Use tabs.\n' }],
    ['claude-code', 'openclaw', { '.claude/rules/style.md': 'Use tabs. '.repeat(1990) }],
  ])('from %s to %s (%#)', (from, to, files) => {
    const first = convert(files, to, { from });
    expect(first.written).toContain('AGENTS.md');
    expect(convert(first.files, to, { from }).written).toEqual([]);
  });
});
