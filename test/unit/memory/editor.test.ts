import { describe, expect, it } from 'vitest';
import { span } from '../../../server/src/core/text';
import { absolute, applied, check, withCursor } from '../../support/project';

function ask(files, feature) {
  const { file, offset } = withCursor(files);
  const argument = feature === 'refactorings' ? span(offset) : offset;
  return file.assistants.flatMap((assistant) => assistant[feature]?.(file, argument) ?? []);
}

function refactored(files, title) {
  const chosen = ask(files, 'refactorings').find((each) => each.title.includes(title));
  const result = applied(files, chosen.change());
  expect(check(result).map(({ rule, file }) => `${rule} ${file}`)).toEqual([]);
  return result;
}

describe('imports', () => {
  it('are references from the folder of their file', () => {
    const references = ask({ '.claude/CLAUDE.md': '‸@../a\\ b.md and @octocat\n', 'a b.md': 'A' }, 'references');
    expect(references).toMatchObject([{ range: span(1, 11), target: absolute('a b.md'), relation: 'import' }]);
  });

  it('complete to files that can load, spelt so that they do', () => {
    const files = { 'a b.md': 'A', '文档.md': 'B', 'logo.png': 'C', 'docs/c.md': 'D' };
    const inserts = (text) => ask({ 'CLAUDE.md': text, ...files }, 'complete').map(({ insert }) => insert);
    expect(inserts('See @‸')).toEqual(['a\\ b.md', 'docs/', './文档.md']);
    expect(inserts('@docs/‸')).toEqual(['c.md']);
    expect([...inserts('me@‸'), ...inserts('```\n@‸\n```')]).toEqual([]);
  });

  it('show their cost with all that they bring in', () => {
    const files = { 'CLAUDE.md': '‸@a.md @b.md\n', 'a.md': '@b.md', 'b.md': 'word '.repeat(100) };
    expect(ask(files, 'inlays')).toMatchObject([{ offset: 5, label: expect.stringMatching(/^~10\d tokens$/) }]);
  });
});

it('counts the files that each pattern matches', () => {
  const rule = '---\npaths: ["*.ts", "!*.test.ts", "lib/**"]\n---\n‸Use types.\n';
  const files = {
    '.claude/rules/a.md': rule,
    'src/a.ts': '',
    'src/a.test.ts': '',
    'out/a.ts': '',
    '.gitignore': 'out',
  };
  expect(ask(files, 'inlays').map(({ label }) => label)).toEqual(['2 files', 'leaves out 1 file', '0 files']);
});

describe('refactorings', () => {
  const project = {
    'CLAUDE.md':
      '# Shop\n\n## ‸API style\n\nIn `src/api/`, follow @notes/rest.md and [this](notes/rest.md#verbs).\n\n## Tests\n\nRun them.\n',
    'notes/rest.md': '# Verbs\n\nUse nouns.\n',
    'src/api/user.ts': '',
  };

  it('extracts a section into an import, under a free name', () => {
    const result = refactored({ ...project, 'docs/API-style.md': 'Old' }, 'imported file');
    expect(result['CLAUDE.md']).toBe('# Shop\n\n@docs/api-style-2.md\n\n## Tests\n\nRun them.\n');
    expect(result['docs/api-style-2.md']).toBe(
      '## API style\n\nIn `src/api/`, follow @../notes/rest.md and [this](../notes/rest.md#verbs).\n',
    );
  });

  it('extracts a rule whose imports wait with it', () => {
    const result = refactored(project, 'rule');
    expect(result['.claude/rules/api-style.md']).toMatch(
      /^---\npaths:\n {2}- src\/api\/\*\*\n---\n\n## API style[\s\S]*@\.\.\/\.\.\/notes/,
    );
    expect(result['notes/rest.md']).toBe('---\npaths:\n  - src/api/**\n---\n\n# Verbs\n\nUse nouns.\n');
    expect(result['CLAUDE.md']).toBe('# Shop\n\n## Tests\n\nRun them.\n');
  });

  it('extracts a skill, unless its text would start to run', () => {
    expect(refactored(project, 'skill')['.claude/skills/api-style/SKILL.md']).toContain(
      '@notes/rest.md and [this](../../../notes/rest.md#verbs)',
    );
    expect(() => refactored({ 'CLAUDE.md': '# ‸Deploy\n\nNever type !`make ship`\n' }, 'skill')).toThrow('would run');
  });

  it('takes along the definitions of reference links, and keeps CRLF', () => {
    const files = { 'CLAUDE.md': '# ‸A\r\n\r\nSee [spec].\r\n\r\n# B\r\n\r\n[spec]: spec.md\r\n', 'spec.md': 'S' };
    expect(refactored(files, 'imported file')['docs/a.md']).toBe(
      '# A\r\n\r\nSee [spec].\r\n\r\n[spec]: ../spec.md\r\n',
    );
  });

  it('refuses to push an import past the last hop', () => {
    const files = { 'CLAUDE.md': '# ‸A\n\n@1.md\n', '1.md': '@2.md', '2.md': '@3.md', '3.md': '@4.md', '4.md': 'End' };
    expect(() => refactored(files, 'imported file')).toThrow('more than 4 imports');
  });

  it('inlines an import', () => {
    const files = { 'docs/a.md': '---\ntitle: A\n---\n# A\n\n@b.md\n', 'docs/b.md': 'B', 'c.json': '{}\n' };
    const inlined = (text) => refactored({ 'CLAUDE.md': text, ...files }, 'Inline')['CLAUDE.md'];
    expect(inlined('Intro\n@‸docs/a.md\nEnd\n')).toBe('Intro\n\n# A\n\n@docs/b.md\n\nEnd\n');
    expect(inlined('See @‸c.json\nfirst.\n')).toBe('See `c.json`\nfirst.\n\n```json\n{}\n```\n');
  });

  it('moves instructions into AGENTS.md', () => {
    const all = refactored({ '.claude/CLAUDE.md': '‸Read @../a.md\n', 'a.md': 'A' }, 'Move all');
    expect(all).toMatchObject({ '.claude/CLAUDE.md': '@../AGENTS.md\n', 'AGENTS.md': 'Read @a.md\n' });
    const one = refactored({ 'CLAUDE.md': '@AGENTS.md\n\n# ‸B\n\nTwo\n', 'AGENTS.md': '# A\n' }, 'Move "B"');
    expect(one).toMatchObject({ 'CLAUDE.md': '@AGENTS.md\n\n', 'AGENTS.md': '# A\n\n# B\n\nTwo\n' });
  });

  it('keeps personal and outside text out of the project', () => {
    expect(ask({ 'CLAUDE.local.md': '# ‸Mine\n' }, 'refactorings')).toEqual([]);
    expect(ask({ 'CLAUDE.md': 'A\n\n@‸~/diary.md\n', '~/diary.md': 'B' }, 'refactorings')).toEqual([]);
  });
});
