import { describe, expect, it } from 'vitest';
import { findings } from '../../support/severities';
import { markdown } from '../convert/support';

describe('files that are never loaded for one cause', () => {
  const prompts = (...names) => ({
    '.codex/config.toml': '',
    ...Object.fromEntries(names.map((name) => [`.codex/prompts/${name}.md`, markdown('description: Does it.')])),
  });

  it('draw one that counts the rest', () => {
    const found = findings({ ...prompts('d', 'c', 'b', 'a'), '.claude/mcp.json': '{}' }, 'never-loaded');
    const warnings = found.filter(({ severity }) => severity === 'warning');
    expect(found).toHaveLength(5);
    expect(warnings.map(({ file }) => file).sort()).toEqual(['.claude/mcp.json', '.codex/prompts/a.md']);
    expect(warnings.find(({ file }) => file.endsWith('a.md')).message).toContain('There are 3 more like it.');
  });
});

describe('several dead links into one folder', () => {
  const skill = {
    '.claude/skills/notes/SKILL.md': markdown(
      'description: Writes.',
      '[Tone](guides/tone.md), [form](guides/form.md).',
    ),
  };

  it('are one fault when the folder is absent', () => {
    expect(findings(skill, 'dead-link').map(({ message }) => message)).toEqual([
      'The agent finds nothing at this link or 1 other: the folder "guides" does not exist.',
    ]);
  });

  it('are one each when it is there', () => {
    expect(findings({ ...skill, '.claude/skills/notes/guides/length.md': 'Short.\n' }, 'dead-link')).toHaveLength(2);
  });
});

it('warns once of a folder of Gemini commands that all kept $ARGUMENTS', () => {
  const command = (name, prompt) => [
    `.gemini/commands/${name}.toml`,
    `description = "Takes $ARGUMENTS."\nprompt = "${prompt}"\n`,
  ];
  const ported = ['b', 'c', 'd', 'e'].map((name) => command(name, 'Fix $ARGUMENTS.'));
  const found = findings(Object.fromEntries([command('a', 'Fix {{args}}.'), ...ported]), 'literal-placeholder');
  expect(found.map(({ severity }) => severity)).toEqual(['warning', 'info', 'info', 'info']);
  expect(found[0].message).toContain('There are 3 more like it.');
});
