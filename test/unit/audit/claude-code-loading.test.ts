import { describe, expect, it } from 'vitest';
import { listings } from '../../../server/src/core/formats/claude-code/listings';
import { settingsReferences } from '../../../server/src/core/formats/claude-code/settings/references';
import { absolute, check, projectOf } from '../../support/project';
import { json, page } from './support';

const SETTINGS = '.claude/settings.json';

describe('a plugin in .claude/skills', () => {
  const plugin = (folder) => ({
    [`${folder}/.claude-plugin/plugin.json`]: json({ name: 'kit' }),
    [`${folder}/skills/notes/SKILL.md`]: page('description: Drafts notes.'),
    [`${folder}/agents/scout.md`]: page('name: scout\ndescription: Finds files.'),
    'sub/': '',
  });
  const listed = (files, folder = '.') =>
    listings(projectOf(files), absolute(folder)).listings.flatMap(({ entries }) => entries.map(({ name }) => name));

  it('is listed without being installed', () => {
    expect(listed(plugin('.claude/skills/tools'))).toEqual(['kit:notes', 'kit:scout']);
    expect(listed(plugin('~/.claude/skills/tools'), 'sub')).toEqual(['kit:notes', 'kit:scout']);
  });

  it('is not listed from a subfolder, when switched off, or from another place', () => {
    const off = { [SETTINGS]: json({ enabledPlugins: { 'kit@skills-dir': false } }) };
    expect(listed(plugin('.claude/skills/tools'), 'sub')).toEqual([]);
    expect(listed({ ...plugin('.claude/skills/tools'), ...off })).toEqual([]);
    expect(listed(plugin('plugins/tools'))).toEqual([]);
  });
});

it("refers to the status line's script", () => {
  const text = json({ statusLine: { type: 'command', command: 'bash "$CLAUDE_PROJECT_DIR/.claude/status.sh"' } });
  const [file] = projectOf({ [SETTINGS]: text, '.claude/status.sh': '' }).agentFiles(absolute(SETTINGS));
  const found = settingsReferences
    .references(file)
    .map(({ range, target }) => [text.slice(range.start, range.end), target]);
  expect(found).toEqual([['.claude/status.sh', absolute('.claude/status.sh')]]);
});

it('says that memory over 4 MiB is not loaded, counting bytes', () => {
  const messages = (text) =>
    check({ 'CLAUDE.md': text })
      .filter(({ rule }) => rule === 'never-loaded')
      .map(({ message }) => message);
  expect(messages(`# Words\n${'語'.repeat(1_400_000)}`)).toEqual([
    'Claude Code never loads this file: it is larger than 4 MiB.',
  ]);
  expect(messages(`# Words\n${'a'.repeat(1_400_000)}`)).toEqual([]);
});
