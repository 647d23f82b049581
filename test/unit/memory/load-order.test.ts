import { expect, it } from 'vitest';
import { absolute, projectOf } from '../../support/project';
import { json, page } from '../../support/verdicts';

const T = 'Text.\n';
const BOTH = { pluginConfigs: { 'agents-md@builtin': { options: { instructionFiles: 'claude-md-and-agents-md' } } } };
const RULE = '.claude/rules/a.md';

function loads(about, files, loaded, folder = '.') {
  it(`loads at start-up: ${about}`, () => {
    const project = projectOf(files);
    const context = project.format('claude-code').context(project, { folder: absolute(folder) });
    expect(context.loaded.map(({ path }) => path)).toEqual(loaded.map(absolute));
  });
}

const imports = (text, loaded) =>
  loads(
    JSON.stringify(text),
    { 'CLAUDE.md': `${text}\n`, 'a.md': T, 'b.md': T, 'a b.md': T, 'A.MD': T, '.env': T, 'docs/a.md': T, 'e.md': '' },
    ['CLAUDE.md', ...loaded],
  );

for (const text of [
  'See @a.md here',
  '# @a.md',
  '> @a.md',
  '- @a.md',
  '@a.md#top',
  '@./a.md',
  '@docs/../a.md',
  '@a.md\n@a.md',
  '@a.md\r\nText',
  '@a.md?!',
  '<div>\n\n@a.md\n\n</div>',
  '@/work/project/a.md',
  '@a.md\\b',
  'x\t@a.md',
])
  imports(text, ['a.md']);
for (const text of [
  '@a b.md',
  '@a%20b.md',
  '@"a.md"',
  '@a.md:10',
  '@docs\\a.md',
  '@A.md',
  '@a',
  '```\n@a.md\n```',
  'x\n\n    @a.md',
  '~~~\n@a.md\n~~~',
  '<important>\n@a.md\n</important>',
  'me@a.md',
  '~~@a.md~~',
  '@e.md',
  '@gone.md',
])
  imports(text, []);
imports('@b.md and @a.md', ['b.md', 'a.md']);
imports('@A.MD. @.env', ['A.MD', '.env']);

loads('local memory alone', { 'CLAUDE.local.md': T }, ['CLAUDE.local.md']);
loads(
  'the ancestors of a subfolder',
  { 'CLAUDE.md': T, [RULE]: T, 'CLAUDE.local.md': T, 'pkg/CLAUDE.md': T, 'other/CLAUDE.md': T },
  ['CLAUDE.md', RULE, 'CLAUDE.local.md', 'pkg/CLAUDE.md'],
  'pkg',
);
loads(
  "no import of the root's from a subfolder",
  { 'CLAUDE.md': '@docs/a.md @pkg/b.md\n', 'docs/a.md': T, 'pkg/b.md': T },
  ['CLAUDE.md', 'pkg/b.md'],
  'pkg',
);
loads("none of the user's other files", { '~/.claude/CLAUDE.local.md': T, '~/.claude/AGENTS.md': T }, []);
loads('no empty file', { 'CLAUDE.md': '\n', 'CLAUDE.local.md': T }, ['CLAUDE.local.md']);
loads('AGENTS.md behind CLAUDE.md', { 'CLAUDE.md': T, 'AGENTS.md': T }, ['CLAUDE.md']);
loads(
  "AGENTS.md after rules and the user's memory",
  { '~/.claude/CLAUDE.md': T, [RULE]: T, 'AGENTS.md': '@a.md\n', 'a.md': 'Other text.\n' },
  ['~/.claude/CLAUDE.md', RULE, 'AGENTS.md', 'a.md'],
);
loads('no variant of AGENTS.md', { 'AGENTS.md': T, 'AGENTS.local.md': T, 'AGENTS.override.md': T }, ['AGENTS.md']);
loads('both kinds only by user settings', { 'CLAUDE.md': T, 'AGENTS.md': T, '.claude/settings.json': json(BOTH) }, [
  'CLAUDE.md',
]);
loads('no import from the home folder', { 'CLAUDE.md': '@~/a.md\n', '~/a.md': T }, ['CLAUDE.md']);
loads('no import that is a link to outside', { 'CLAUDE.md': '@a.md\n', 'a.md': '-> ../a.md', '../a.md': T }, [
  'CLAUDE.md',
]);
loads("an unscoped rule's import", { [RULE]: '@../../a.md\n', 'a.md': T }, [RULE, 'a.md']);
loads('a README among rules', { '.claude/rules/README.md': T }, ['.claude/rules/README.md']);
loads('a scoped rule that memory imports', { 'CLAUDE.md': `@${RULE}\n`, [RULE]: page('paths: src/**') }, [
  'CLAUDE.md',
  RULE,
]);
loads('memory with paths', { 'CLAUDE.md': page('paths: src/**') }, ['CLAUDE.md']);
loads("the user's rules by scope", { '~/.claude/rules/a.md': T, '~/.claude/rules/b.md': page('paths: src/**') }, [
  '~/.claude/rules/a.md',
]);
for (const keys of [
  'globs: src/**',
  'Paths: src/**',
  'applyTo: src/**',
  'paths: 3',
  'paths:\n  a: b',
  'paths: "a", "b"',
  'paths:\n  - {a,b}/x',
])
  loads(`a rule with ${JSON.stringify(keys)}`, { [RULE]: page(keys) }, [RULE]);
for (const keys of ['paths:\n  - src/**', 'paths: ./src/**', 'paths: [**/*.ts]', 'alwaysApply: true\npaths: src/**'])
  loads(`no rule with ${JSON.stringify(keys)}`, { [RULE]: page(keys) }, []);
loads('no scoped rule with a mark and CRLF', { [RULE]: `\uFEFF${page('paths: src/**').replaceAll('\n', '\r\n')}` }, []);
for (const [pattern, loaded] of [
  ['**/CLAUDE.md', [RULE]],
  ['/work/project/CLAUDE.md', [RULE]],
  ['**/.claude/rules/**', ['CLAUDE.md']],
])
  loads(
    `all but ${pattern}`,
    { 'CLAUDE.md': T, [RULE]: T, '.claude/settings.local.json': json({ claudeMdExcludes: [pattern] }) },
    loaded,
  );
