import { describe, expect, it } from 'vitest';
import { convert, json, markdown } from './support';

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

  const skill = (name) => markdown(`name: ${name}\ndescription: Helps.`);
  describe.each(['openclaw', 'codex', 'gemini-cli'])('to %s', (to) => {
    it.each([
      ['bundles instructions', { '.claude/skills/a/SKILL.md': skill('a'), '.claude/skills/a/CLAUDE.md': 'Tabs.\n' }],
      ['bundles a skill', { 'work/a/SKILL.md': skill('a'), 'work/a/b/SKILL.md': skill('b'), 'work/a/b/x.txt': 'x' }],
      ['is the whole project and holds another', { 'SKILL.md': skill('a'), 'work/b/SKILL.md': skill('b') }],
      ['is the whole project', { 'SKILL.md': skill('a'), 'notes.txt': 'x' }],
    ])('where a skill %s', (_, files) => {
      const first = convert({ 'CLAUDE.md': 'Be brief.\n', ...files }, to, { from: 'claude-code' });
      expect(first.written.some((path) => path.endsWith('/SKILL.md'))).toBe(true);
      expect(convert(first.files, to, { from: 'claude-code' }).written).toEqual([]);
    });
  });

  it('where a bundled skill has the name of one that stands alone', () => {
    const files = {
      'work/a/SKILL.md': skill('a'),
      'work/a/b/SKILL.md': markdown('name: b\ndescription: Bundled.'),
      'work/b/SKILL.md': skill('b'),
    };
    const first = convert(files, 'openclaw', { from: 'claude-code' });
    expect(first.files['skills/b/SKILL.md']).toContain('Helps.');
    expect(convert(first.files, 'openclaw', { from: 'claude-code' }).written).toEqual([]);
  });

  it.each(['description: Takes notes.', 'description: |\n  Takes notes.\nlicense: MIT', 'license: MIT'])(
    "from a marketplace to the project's own folders (%#)",
    (keys) => {
      const first = convert(
        {
          '.claude-plugin/marketplace.json': json({
            name: 'm',
            owner: { name: 'team' },
            plugins: [{ name: 'kit', source: './kit' }],
          }),
          'kit/.claude-plugin/plugin.json': json({ name: 'kit' }),
          'kit/skills/notes/SKILL.md': markdown(`name: notes\n${keys}`),
        },
        'claude-code',
      );
      expect(first.written).toEqual(['.claude/skills/notes/SKILL.md']);
      expect(convert(first.files, 'claude-code', { from: 'claude-code' }).written).toEqual([]);
    },
  );
});
