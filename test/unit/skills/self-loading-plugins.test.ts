import { describe, expect, it } from 'vitest';
import { listings } from '../../../server/src/core/formats/claude-code/listings';
import { absolute, projectOf } from '../../support/project';
import { json, page } from '../../support/verdicts';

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
