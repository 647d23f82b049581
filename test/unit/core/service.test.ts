// Series of events that are too rare for a short run of the property test.
import { expect, it } from 'vitest';
import { formats } from '../../../server/src/core/formats';
import { Service } from '../../../server/src/core/service';
import { absolute, MemoryHost, ROOT } from '../../support/memory-host';

const BROKEN = '@docs/gone.md\n';

function start(files) {
  const host = new MemoryHost(files);
  const service = new Service(host, formats);
  const published = new Map();
  service.addFolder(ROOT);
  return {
    type: (path, text) => service.setText(absolute(path), text),
    write(path, content) {
      host.remove(path);
      host.write(path, content);
      service.changedOnDisk([absolute(path)]);
    },
    remove(path) {
      host.remove(path);
      service.changedOnDisk([absolute(path)]);
    },
    fixesOf(path) {
      service.settle();
      return service.check(absolute(path)).findings.flatMap(({ fixes = [] }) => fixes.map(({ title }) => title));
    },
    /** The files that are checked again. */
    rechecked: () => [...service.work()].flatMap((checked) => checked?.path.slice(ROOT.length + 1) ?? []),
    rulesOf(path) {
      for (const checked of service.work()) if (checked) published.set(checked.path, checked.findings);
      return (published.get(absolute(path)) ?? []).map(({ rule }) => rule);
    },
  };
}

it('shows the findings of a file that is no longer ignored', () => {
  const { write, rulesOf } = start({ 'CLAUDE.md': BROKEN, '.agentwright.json': '{"ignore":["CLAUDE.md"]}' });
  expect(rulesOf('CLAUDE.md')).toEqual([]);
  write('.agentwright.json', '{}');
  expect(rulesOf('CLAUDE.md')).toEqual(['import-missing']);
});

it('follows a link once its target is created', () => {
  const { write, rulesOf } = start({ 'CLAUDE.md': '-> notes.txt' });
  expect(rulesOf('CLAUDE.md')).toEqual(['unreadable-file']);
  write('notes.txt', BROKEN);
  expect(rulesOf('CLAUDE.md')).toEqual(['import-missing']);
});

it('lets go of a buffer whose name has become a link', () => {
  const { type, write, rulesOf } = start({ 'CLAUDE.md': 'Text.\n', 'notes.txt': 'Text.\n' });
  type('CLAUDE.md', BROKEN);
  write('CLAUDE.md', '-> notes.txt');
  expect(rulesOf('CLAUDE.md')).toEqual(['import-missing']);
  type('CLAUDE.md', undefined);
  write('CLAUDE.md', 'Text.\n');
  expect(rulesOf('CLAUDE.md')).toEqual([]);
});

it('keeps the text of a file that was opened through a linked folder before the first search', () => {
  const { type, rulesOf } = start({ '.claude/rules': '-> ../shared', 'shared/api.md': 'Text.\n' });
  type('.claude/rules/api.md', BROKEN);
  expect(rulesOf('.claude/rules/api.md')).toEqual(['import-missing']);
});

const SKILL = '---\ndescription: Writes notes.\n---\n\nWrite.\n';

it.each([
  ['.claude/settings.json', '{ "model": "opus" }', '.claude/skills/%/SKILL.md'],
  ['.claude-plugin/plugin.json', '{ "name": "notes" }', 'skills/%/SKILL.md'],
  ['.claude-plugin/marketplace.json', '{ "plugins": [{ "name": "notes", "source": "./" }] }', 'skills/%/SKILL.md'],
])('leaves the skills alone while typing in %s changes nothing for them', (path, text, skills) => {
  const [first, second] = ['a', 'b'].map((name) => skills.replace('%', name));
  const { type, rechecked } = start({ [path]: text, [first]: SKILL, [second]: SKILL });
  type(path, text);
  expect(rechecked()).toContain(second);
  type(path, `${text}\n`);
  expect(rechecked()).not.toContain(second);
});

it('reads a file once unsaved settings name it', () => {
  const { type, rulesOf } = start({ '.gemini/settings.json': '{}', 'NOTES.md': BROKEN });
  expect(rulesOf('NOTES.md')).toEqual([]);
  type('.gemini/settings.json', '{ "context": { "fileName": "NOTES.md" } }');
  expect(rulesOf('NOTES.md')).toEqual(['gemini-broken-import']);
});

it("forgets a folder's files when a file takes its place", () => {
  const { write, rulesOf } = start({ 'docs/CLAUDE.md': BROKEN });
  expect(rulesOf('docs/CLAUDE.md')).toEqual(['import-missing']);
  write('docs', '../manual');
  expect(rulesOf('docs/CLAUDE.md')).toEqual([]);
});

it.each([
  ['a plain file', 'docs/guide.md', {}],
  ['a link', 'manual/guide.md', { 'docs/guide.md': '-> ../manual/guide.md' }],
  ['a file in a linked folder', 'manual/guide.md', { docs: '-> manual' }],
  [
    'a link in an ignored folder',
    'manual/guide.md',
    { '.gitignore': 'docs\n', 'docs/guide.md': '-> ../manual/guide.md' },
  ],
])('suggests %s only while it exists', (_, real, files) => {
  const { write, remove, fixesOf } = start({ 'CLAUDE.md': '@docs/giude.md\n', [real]: 'Text.\n', ...files });
  expect(fixesOf('CLAUDE.md')).toEqual(['Change to @docs/guide.md']);
  remove(real);
  expect(fixesOf('CLAUDE.md')).toEqual([]);
  write(real, 'Text.\n');
  expect(fixesOf('CLAUDE.md')).toEqual(['Change to @docs/guide.md']);
});

it('follows the text of an import in a linked folder', () => {
  const { write, rulesOf } = start({
    'CLAUDE.md': '@docs/guide.md\n',
    docs: '-> manual',
    'manual/guide.md': 'Text.\n',
  });
  expect(rulesOf('CLAUDE.md')).toEqual([]);
  write('manual/guide.md', BROKEN);
  expect(rulesOf('CLAUDE.md')).toEqual(['import-chain-broken']);
});
