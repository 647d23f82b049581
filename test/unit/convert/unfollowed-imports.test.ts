import { expect, it } from 'vitest';
import { rulesOf } from '../../support/project';
import { convert, places } from './support';

const FILES = { 'AGENTS.md': 'Be brief.\nThe rules are in @lint.mjs.\n', 'lint.mjs': 'export default [];\n' };
const OWN = '.github/copilot-instructions.md';
const fromCopilot = (files, to = 'claude-code') => convert(files, to, { from: 'copilot' });

it('imports from CLAUDE.md what Claude Code would miss in AGENTS.md', () => {
  const first = fromCopilot({ ...FILES, [OWN]: 'Use tabs.\n' });
  expect(first.files['CLAUDE.md'].split('\n')).toEqual(expect.arrayContaining(['@AGENTS.md', '@lint.mjs']));
  expect(fromCopilot(first.files).written).toEqual([]);
});

it('reports it where no CLAUDE.md is written', () => {
  expect(places(fromCopilot(FILES))).toEqual(['dropped AGENTS.md:2']);
  expect(places(fromCopilot({ ...FILES, 'AGENTS.md': 'See @lint.mjs first.\n' }))).toEqual([]);
});

it('inlines an imported file whose own import would be missed', () => {
  const { files } = fromCopilot({ [OWN]: '@a.md\n', '.github/a.md': 'See @b.txt.\n', '.github/b.txt': 'B.\n' });
  expect(files['CLAUDE.md']).toBe('See @.github/b.txt .\n');
});

it('spells it for Gemini CLI', () => {
  expect(fromCopilot(FILES, 'gemini-cli').files['GEMINI.md']).toContain('@./lint.mjs ');
});

it('reports an import of CLAUDE.md that Copilot does not follow', () => {
  const result = convert({ 'CLAUDE.md': 'See @NOTES first.\n', NOTES: 'Tabs.\n' }, 'copilot');
  expect(places(result)).toEqual(['dropped CLAUDE.md:1']);
});

it('gives Gemini CLI no import from a sample that a stray backtick in another rule lays bare', () => {
  const { files } = convert(
    { 'CLAUDE.md': 'Quote with a ` sign.\n', '.claude/rules/uml.md': 'Write `a @startuml b` first.\n' },
    'gemini-cli',
  );
  expect(files['GEMINI.md']).toContain('@startuml');
  expect(rulesOf(files)).not.toContain('gemini-broken-import');
});

it('reports an import that a stray backtick hides from Gemini CLI', () => {
  const files = {
    'CLAUDE.md': 'Quote with a ` sign.\n\n@a.md\n',
    'a.md': 'A.\n',
    '.claude/rules/b.md': 'Run `make`.\n',
  };
  const dropped = convert(files, 'gemini-cli').losses.filter(({ kind }) => kind === 'dropped');
  expect(dropped.map(({ message }) => message)).toEqual([expect.stringContaining('does not load "@./a.md"')]);
});
