// How a plugin's skills differ from a project's, as observed on Claude Code.
import { expect, it } from 'vitest';
import { listings } from '../../../server/src/core/formats/claude-code/listings';
import { projectOf, ROOT } from '../../support/project';
import { findings, severities } from '../../support/severities';
import { json, page } from '../../support/verdicts';

const skill = (name, keys = '') => page(`name: ${name}\ndescription: About ${name}.${keys}`);
const plugin = (files, root = '') =>
  Object.fromEntries(
    Object.entries({ '.claude-plugin/plugin.json': json({ name: 'kit' }), ...files }).map(([path, text]) => [
      root + path,
      text,
    ]),
  );
const shadowed = (files) => findings(plugin(files), 'shadowed-name').map(({ message }) => message);

it("lets a skill's name be that of another's folder", () => {
  expect(
    shadowed({ 'skills/react/SKILL.md': skill('react'), 'skills/render/SKILL.md': skill('react', '\nmodel: opus') }),
  ).toEqual([]);
});

it('reports a command that takes the name of a folder', () => {
  expect(shadowed({ 'skills/ship/SKILL.md': skill('ship'), 'commands/ship.md': 'Tag it.\n' })).toEqual([
    'Claude Code uses commands/ship.md for "kit:ship" and never this file: a command beats a skill in a plugin.',
  ]);
});

it('says that such a skill is still called by its own name', () => {
  expect(shadowed({ 'skills/ship/SKILL.md': skill('release'), 'commands/ship.md': 'Tag it.\n' })).toEqual([
    'Claude Code uses commands/ship.md for "kit:ship" and this file only for "kit:release": a command beats a skill in a plugin.',
  ]);
});

it('still reports two subagents of one name', () => {
  expect(shadowed({ 'agents/a.md': skill('scout'), 'agents/b.md': skill('scout', '\nmodel: opus') })).toHaveLength(2);
});

it('lists a skill with paths from the start', () => {
  const files = plugin({ 'skills/web/SKILL.md': skill('web', '\npaths: ./web/**') }, '.claude/skills/kit/');
  const lines = listings(projectOf(files), ROOT).listings.flatMap(({ entries }) => entries.map(({ text }) => text));
  expect(lines.join()).toContain('- kit:web');
  expect(severities(files, 'ineffective-key')).toEqual(['info']);
  expect(severities(files, 'paths-never-match')).toEqual([]);
});

it('preloads a skill with paths in a plugin, and not in a project', () => {
  const [web, scout] = [skill('web', '\npaths: web/**'), skill('scout', '\nskills: [web]')];
  expect(severities(plugin({ 'skills/web/SKILL.md': web, 'agents/scout.md': scout }), 'skill-not-preloaded')).toEqual(
    [],
  );
  expect(
    severities({ '.claude/skills/web/SKILL.md': web, '.claude/agents/scout.md': scout }, 'skill-not-preloaded'),
  ).toEqual(['warning']);
});
