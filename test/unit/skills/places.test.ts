import { expect, it } from 'vitest';
import { pluginRootOf } from '../../../server/src/core/formats/claude-code/plugins/plugin';
import { absolute, findingsIn, projectOf, quickFixed } from '../../support/project';
import { agent, manifest, markdown, marketplace, SKILL, skill, verdicts } from './files';

const PLUGIN = '.claude-plugin/plugin.json';
const MARKET = '.claude-plugin/marketplace.json';

const namesOf = (files) =>
  projectOf(files)
    .allDefinitions()
    .filter(({ runtime, symbol, within }) => runtime === 'claude-code' && symbol !== 'plugin' && !within)
    .map(({ symbol, name }) => `${symbol} ${name}`)
    .sort();

it('names skills by folder, commands by path and subagents by key', () => {
  expect(
    namesOf({
      [SKILL]: skill('name: other'),
      '.claude/commands/git/sync.md': 'Sync.',
      '.claude/commands/ship/SKILL.md': 'Ship.',
      '.claude/commands/ship/steps.md': 'Steps.',
      'web/.claude/agents/team/a.md': agent(),
      '~/.claude/output-styles/terse.md': 'Be terse.',
    }),
  ).toEqual([
    'command git:sync',
    'command ship',
    'output-style terse',
    'skill notes',
    'skill other',
    'subagent reviewer',
  ]);
});

it('follows a manifest, also into a folder that git ignores', () => {
  const files = {
    '.gitignore': 'dist\n',
    [PLUGIN]: manifest({ commands: './dist', skills: ['./extra/one'] }),
    'dist/a.md': 'A.',
    'commands/old.md': skill(),
    'extra/one/SKILL.md': skill(),
    'skills/two/SKILL.md': skill(),
    'agents/team/a.md': agent(),
  };
  expect(namesOf(files)).toEqual(['command kit:a', 'skill kit:one', 'skill kit:two', 'subagent kit:team:reviewer']);
  expect(verdicts(files)).toContain('warning never-loaded');
});

it('knows plugins from marketplace entries alone', () => {
  const files = {
    [MARKET]: marketplace(
      { name: 'a', source: './', skills: ['./skills/one'] },
      { name: 'b', source: './', skills: ['./skills/two'] },
      { name: 'c', source: './c' },
    ),
    'skills/one/SKILL.md': skill(),
    'skills/two/SKILL.md': skill(),
    'c/commands/go.md': 'Go.',
  };
  expect(namesOf(files)).toEqual(['command c:go', 'skill a:one', 'skill b:two']);
  expect(pluginRootOf(absolute('c/hooks/hooks.json'), projectOf(files))).toBe(absolute('c'));
});

it('follows a manifest that is created later', () => {
  const project = projectOf({ 'agents/a.md': agent('permissionMode: plan') });
  expect(findingsIn(project)).toEqual([]);
  project.host.write(PLUGIN, manifest());
  project.refresh([absolute(PLUGIN)]);
  [...project.settle()];
  expect(findingsIn(project).map(({ rule }) => rule)).toEqual(['ineffective-key']);
});

it.each([
  ['.claude/skills/notes.md', SKILL],
  ['.claude/skills/notes/skill.md', SKILL],
  ['.claude/skills/docs/notes/SKILL.md', SKILL],
  ['.claude/skill/notes/SKILL.md', SKILL],
  ['.claude/agents/a.markdown', '.claude/agents/a.md'],
  ['.claude-plugin/commands/a.md', 'commands/a.md'],
])('moves %s to where it loads', (from, to) => {
  expect(verdicts({ [from]: skill() })).toEqual(['warning never-loaded']);
  expect(Object.keys(quickFixed({ [from]: skill() }, 'never-loaded'))).toEqual([to]);
});

it('leaves READMEs, references and bundled samples alone', () => {
  expect(
    verdicts({
      [SKILL]: skill(),
      '.claude/skills/README.md': '# Skills',
      '.claude/skills/notes/samples/demo/SKILL.md': skill(),
      '.claude/agents/README.md': '# Agents',
      '.claude/agents/references/style.md': '# Style',
    }),
  ).toEqual([]);
});

it("accepts stoa's groups", () => {
  const files = {
    '.claude/skills/abra/_pokemon.json': '{"pokemon_id":"abra"}',
    '.claude/skills/abra/tdd/SKILL.md': skill(),
  };
  expect(verdicts(files)).not.toContain('warning never-loaded');
});

it('holds the standard strictly only in its own folder or as a target', () => {
  const text = skill('name: Notes');
  expect(verdicts({ '.agents/skills/notes/SKILL.md': text })).toEqual(['warning agent-skills-invalid-name']);
  expect(verdicts({ 'skills/notes/SKILL.md': text })).toEqual(['info agent-skills-invalid-name']);
  expect(verdicts({ [SKILL]: text })).toEqual(['info agent-skills-invalid-name']);
  expect(verdicts({ [SKILL]: text, '.agentwright.json': '{"targets":["agent-skills"]}' })).toEqual([
    'warning agent-skills-invalid-name',
  ]);
});

it.each([
  ['name: notes', ['error missing-key']],
  ['name: notes\ndescription:', ['error invalid-value']],
  [`name: notes\ndescription: ${'😀'.repeat(600)}`, []],
  ['name: notes\ndescription: a --- b\nmetadata: {a: b}', []],
  ['name: notes\ndescription: d\nmodel: opus', ['warning agent-skills-extra-key']],
])('judges a portable skill (%#)', (keys, expected) => {
  expect(verdicts({ '.agents/skills/notes/SKILL.md': markdown(keys) })).toEqual(expected);
});

it("proves no runtime by a collection, and leaves OpenClaw's skills to it", () => {
  const project = projectOf({ 'a/SKILL.md': skill(), 'b/SKILL.md': skill('metadata: {"openclaw": {}}') });
  const readers = (path) => project.readings(absolute(path)).map(({ format }) => format.id);
  expect(project.provesUseOf('claude-code')).toBe(false);
  expect(readers('b/SKILL.md')).not.toContain('claude-code');
});

it.each([
  [{ author: 'Docs' }, ['warning invalid-value']],
  [{ version: 1 }, ['error invalid-value']],
  [{ name: 'a:b' }, ['warning invalid-value']],
  [{ agents: ['./skills'] }, ['error invalid-value']],
  [{ hooks: 'hooks.json' }, ['error unprefixed-plugin-path']],
  [{ skills: './../x' }, ['warning plugin-path-not-loaded']],
  [{ skills: './skills/a/SKILL.md' }, ['info plugin-path-not-loaded']],
  [{ skills: '.' }, []],
])('judges the manifest %j', (keys, expected) => {
  expect(verdicts({ [PLUGIN]: manifest(keys), 'skills/a/SKILL.md': skill('name: a') })).toEqual(expected);
});

it.each([
  [{ author: 'Docs' }, ['error invalid-value']],
  [{ source: './x/../kit' }, ['error invalid-plugin-source']],
  [{ source: './gone' }, ['warning invalid-plugin-source']],
  [{ source: { source: 'github' } }, ['error missing-key']],
  [{ source: { source: 'npm', package: 'kit' } }, []],
  [{ strict: false, commands: './commands' }, ['error plugin-entry-conflict']],
  [{ strict: false }, []],
])('judges the marketplace entry %j', (keys, expected) => {
  const entry = { name: 'kit', source: './kit', ...keys };
  expect(verdicts({ [MARKET]: marketplace(entry), [`kit/${PLUGIN}`]: manifest(), 'kit/commands/a.md': 'A.' })).toEqual(
    expected,
  );
});
