import { expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { json, markdown } from '../convert/support';

const agent = (keys) => ({ '.claude/agents/scout.md': markdown(`name: scout\ndescription: Finds.\n${keys}`) });
const extension = (keys) => ({ 'gemini-extension.json': json({ name: 'kit', version: '1.0.0', ...keys }) });
const NOTES = markdown('name: notes\ndescription: Writes.');

it.each([
  ['path/to/plan.md', 'info'],
  ['acme/charts.js', 'info'],
  ['src/gone.js', 'warning'],
  ['plans/next.md', 'warning'],
])('a mention of @%s is %s', (path, severity) => {
  const files = { '.claude/commands/plan.md': `Read @${path} first.\n`, 'src/main.js': '' };
  expect(severities(files, 'mention-not-found')).toEqual([severity]);
});

it('a repeated colour is information', () => {
  expect(severities(agent('color: red\ncolor: blue'), 'duplicate-key')).toEqual(['info']);
  expect(severities(agent('model: opus\nmodel: haiku'), 'duplicate-key')).toEqual(['warning']);
});

it("a subagent's when_to_use is information", () => {
  expect(severities(agent('when_to_use: Always.'), 'misspelt-key')).toEqual(['info']);
});

it.each([
  ['GEMINI.md', 'info'],
  ['RULES.md', 'warning'],
])("naming %s as an extension's context in vain is %s", (name, severity) => {
  expect(severities(extension({ contextFiles: [name] }), 'misspelt-key')).toEqual([severity]);
  expect(severities(extension({ contextFileName: name }), 'plugin-path-not-loaded')).toEqual([severity]);
});

it.each([
  ['notes', 'info'],
  ['other', 'warning'],
])('a hidden command that declares the skill %s is %s', (name, severity) => {
  const files = { '.claude/skills/notes/SKILL.md': NOTES, '.claude/commands/notes.md': markdown(`skill: ${name}`) };
  expect(severities(files, 'shadowed-name')).toEqual([severity]);
});

it('a numbered copy of a file that loads is information', () => {
  const copy = { '.github/prompts/plan.prompt (2).md': markdown('agent: ask') };
  expect(severities({ ...copy, '.github/prompts/plan.prompt.md': 'Plan.\n' }, 'never-loaded')).toEqual(['info']);
  expect(severities(copy, 'never-loaded')).toEqual(['warning']);
});

it('a skill that is copied into itself is information', () => {
  const skill = (name) => markdown(`name: ${name}\ndescription: Writes.\nmetadata: { "openclaw": {} }`);
  const nested = (name) => ({ 'skills/notes/SKILL.md': skill('notes'), 'skills/notes/inner/SKILL.md': skill(name) });
  expect(severities(nested('notes'), 'never-loaded')).toEqual(['info']);
  expect(severities(nested('other'), 'never-loaded')).toEqual(['warning']);
});
