import { describe, expect, it } from 'vitest';
import { scanImports } from '../../../server/src/core/formats/claude-code/memory/imports';
import { Document } from '../../../server/src/core/syntax/document';
import { onDisk } from '../../support/cli';
import { check, fixed, quickFixed, rulesOf } from '../../support/project';

describe('the scanner agrees with what Claude Code was seen to load', () => {
  const loads = (text) => scanImports(new Document(`Intro\n\n${text}\n`)).some(({ path }) => path === 'a.md');
  it.each([
    '@a.md**b**',
    '- a\n\n- `see @a.md here`',
    '[x @a.md y]',
    'a <b>@a.md</b>',
    '\\*@a.md',
    '`x`@a.md',
    '>@a.md',
    '# @a.md #',
    '<!-- a -->@a.md',
    'text\n<foo>\n@a.md',
    '- [ ] @a.md',
    '\u3000@a.md',
    '@a.md.#x',
    '@a.md).',
  ])('reads %j', (text) => expect(loads(text)).toBe(true));
  it.each([
    '- a\n  ```\n  x @a.md y\n  ```',
    '> `x @a.md y`',
    '![@a.md](x.png)',
    '[x](y "t @a.md z")',
    '[@a.md][nope]',
    '[@a.md]',
    'a&amp;@a.md',
    '@a.md*',
    '@a.md[x]',
    '<!-- a\n\n@a.md',
    'text\n<div>\n@a.md',
    '@a.md|x',
    '~~@a.md~~',
  ])('skips %j', (text) => expect(loads(text)).toBe(false));
});

describe('imports', () => {
  const files = { 'docs/style.md': 'A', 'docs/my notes.md': 'B', '文档.md': 'C', 'a.json': '{}', '.env': 'D' };

  it.each([
    ['@docs/Style.md', 'import-missing', '@docs/style.md'],
    ['@docs/style', 'import-missing', '@docs/style.md'],
    ['@docs\\style.md', 'import-missing', '@docs/style.md'],
    ['@docs/my%20notes.md', 'import-missing', '@docs/my\\ notes.md'],
    ['@old/style.md', 'import-missing', '@docs/style.md'],
    ['@/docs/style.md', 'import-wrong-base', '@docs/style.md'],
    ['@"docs/my notes.md"', 'import-malformed', '@docs/my\\ notes.md'],
    ['See @docs/my notes.md now', 'import-malformed', 'See @docs/my\\ notes.md now'],
    ['@文档.md', 'import-malformed', '@./文档.md'],
    ['see:@a.json', 'import-malformed', 'see: @a.json'],
    ['[@a.json]', 'import-malformed', '[ @a.json ]'],
    ["@docs/style.md's rules", 'import-trailing-punctuation', "@docs/style.md 's rules"],
    ['@docs/style.md。好', 'import-trailing-punctuation', '@docs/style.md 。好'],
    ['@docs/*.md', 'import-not-a-file', '@docs/my\\ notes.md @docs/style.md'],
  ])('repairs %s', (text, rule, repaired) => {
    const project = { 'CLAUDE.md': text, ...files };
    expect(rulesOf(project)).toEqual([rule]);
    expect(quickFixed(project, rule)['CLAUDE.md']).toBe(repaired);
    expect(rulesOf({ ...files, 'CLAUDE.md': repaired })).toEqual([]);
  });

  it.each([
    'Use @MX:NOTE and @MX:ANCHOR.',
    'Install @scope/chart.js or @tsconfig/node20/tsconfig.json',
    'Import from @/lib/utils.ts',
    'Add @app.config and @docs',
    'Write `@gone.md` or \\@gone.md or @path/to/file.md',
    'Pin pkg@1.2.json',
  ])('leaves %s alone', (text) => expect(rulesOf({ 'CLAUDE.md': text, ...files })).toEqual([]));

  it('never starts sending a secret in a bulk fix', () => {
    expect(fixed({ 'CLAUDE.md': 'See @a.json, not @.env, please', ...files })['CLAUDE.md']).toBe(
      'See @a.json , not @.env, please',
    );
  });

  it('shows a break where it is and where the chain starts', () => {
    expect(check({ 'CLAUDE.md': '@a.md', 'a.md': '@b.md', 'b.md': '\n@gone.md', 'c.md': '@gone.md' })).toMatchObject([
      { file: 'CLAUDE.md', rule: 'import-chain-broken', message: expect.stringContaining('b.md:2') },
      { file: 'b.md', rule: 'import-missing' },
    ]);
  });

  it('accepts a misplaced file that is imported', () => {
    expect(rulesOf({ '.claude/CLAUDE.local.md': 'A' })).toEqual(['never-loaded']);
    expect(rulesOf({ '.claude/CLAUDE.local.md': 'A', '.claude/CLAUDE.md': '@CLAUDE.local.md' })).toEqual([]);
  });
});

describe('paths', () => {
  const rule = (paths) => ({ '.claude/rules/a.md': `---\npaths: ${paths}\n---\nText\n`, 'app/[id]/page.tsx': '' });
  it.each(['a/** b/**', 'src\\a', '/work/project/src/**', '[**/*.ts]', '"*.@(ts|js)"', '"app/[id]/**"'])(
    'repairs %s',
    (paths) => {
      expect(rulesOf(rule(paths))).toContain('paths-never-match');
      expect(rulesOf(quickFixed(rule(paths), 'paths-never-match'))).toEqual([]);
    },
  );
  it.each(['["src/**", "!**/*.test.ts"]', '["src/**/*.ts", "!src/gen/**"]', '["!lib/**"]'])('reports %s', (paths) =>
    expect(rulesOf(rule(paths))).toEqual(['paths-never-match']),
  );
  it.each(['["src/**/*.ts", "!**/*.test.ts"]', '"/src/**"', '"My Docs/**"', '"app/(shop)/**"', '"*.{ts, js}"'])(
    'accepts %s',
    (paths) => expect(rulesOf(rule(paths))).toEqual([]),
  );
});

it('reports a hidden AGENTS.md only when something is lost', () => {
  expect(rulesOf({ 'CLAUDE.local.md': 'Mine', 'AGENTS.md': 'Ours' })).toEqual(['agents-md-hidden']);
  expect(rulesOf({ 'CLAUDE.md': 'Ours', 'AGENTS.md': 'Ours' })).toEqual([]);
  expect(rulesOf({ 'CLAUDE.md': 'Ours', 'AGENTS.md': 'See CLAUDE.md' })).toEqual([]);
  expect(rulesOf(quickFixed({ 'CLAUDE.md': 'Ours', 'pkg/AGENTS.md': 'Theirs' }, 'agents-md-hidden'))).toEqual([]);
});

it('prints what a file brings in, what waits and what never loads', () => {
  const { run, json } = onDisk({
    'CLAUDE.md': 'Read @docs/a.md\n',
    'docs/a.md': 'Indent.\n',
    'AGENTS.md': 'Other.\n',
    '.claude/rules/ts.md': '---\npaths: "*.ts"\n---\nUse types.\n',
    'api/CLAUDE.md': 'Validate.\n',
    'api/user.ts': '',
    'web/CLAUDE.md': 'Style.\n',
  });
  expect(json('context', 'api/user.ts')).toMatchObject({
    loaded: [
      { file: 'CLAUDE.md', via: null, trigger: 'start' },
      { file: 'docs/a.md', via: 'CLAUDE.md' },
      { file: 'api/CLAUDE.md', trigger: 'file' },
      { file: '.claude/rules/ts.md', trigger: 'file' },
    ],
    onDemand: [{ file: 'web/CLAUDE.md' }],
    skipped: [{ file: 'AGENTS.md', shadowedBy: 'CLAUDE.md' }],
  });
  expect(run('context').stdout).toMatch(/└─ docs\/a\.md +~\d+ +█+░+ +\d+%/);
  expect(run('context', 'nowhere').status).toBe(2);
});
