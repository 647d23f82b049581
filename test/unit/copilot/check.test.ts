import { describe, expect, it } from 'vitest';
import { absolute, check, projectOf, quickFixed } from '../../support/project';
import { json, markdown } from '../convert/support';
import { contextOf, findingsOf, offered } from './support';

const found = (files) => findingsOf(/Copilot|VS Code/, files);
const SKILL = '.github/skills/notes/SKILL.md';
const AGENT = '.github/agents/scout.agent.md';
const USED = { '.github/copilot-instructions.md': 'Use tabs.\n' };

describe('a skill', () => {
  it.each([
    [markdown('description: Use when: asked.'), 'error unquoted-value 2'],
    [markdown('argument-hint: [a] [b]'), 'error unquoted-value 2'],
    [markdown('description: A.\ndescription: B.'), 'error duplicate-key 3'],
    [markdown(`description: ${'a'.repeat(1025)}`), 'error invalid-value 2'],
    [markdown(`name: ${'a'.repeat(65)}`), 'error invalid-value 2'],
    [markdown('user-invocable: "true"'), 'error invalid-value 2'],
    [`\n${markdown('description: A.')}`, 'error frontmatter-not-read 1'],
    ['---\ndescription: A.\n\nText\n', 'error frontmatter-not-read 1'],
    ['Text\n', 'error copilot-unusable-skill 1'],
  ])('is rejected for %j', (text, finding) => {
    expect(found({ [SKILL]: text }).filter((each) => !each.startsWith('info'))).toEqual([finding]);
  });

  it.each([
    markdown('name: notes'),
    `\uFEFF${markdown('description: A.').replaceAll('\n', '\r\n')}`,
    markdown('description: "A\nB."'),
    markdown('description: A.', 'It costs $1 a day.'),
  ])('loads as %j', (text) => expect(found({ [SKILL]: text })).toEqual([]));

  it('is mended by quotes', () => {
    const files = quickFixed({ [SKILL]: markdown('argument-hint: [file]') }, 'unquoted-value');
    expect(files[SKILL]).toBe(markdown('argument-hint: "[file]"'));
  });

  it("draws a warning in Claude Code's folder once Copilot has skills of its own, an error when Copilot is a target, and nothing without Copilot", () => {
    const files = { '.claude/skills/notes/SKILL.md': markdown('description: Use when: asked.') };
    expect(found({ ...files, '.github/workflows/ci.yml': '' })).toEqual([]);
    expect(found({ ...files, ...USED })).toEqual(['info unquoted-value 2']);
    const own = { '.github/skills/plan/SKILL.md': markdown('name: plan\ndescription: Plans.') };
    expect(found({ ...files, ...own })).toEqual(['warning unquoted-value 2']);
    expect(found({ ...files, '.agentwright.json': json({ targets: ['copilot'] }) })).toEqual([
      'error unquoted-value 2',
    ]);
  });
});

describe('an agent', () => {
  it.each([
    ['name: scout', ['error missing-key 1']],
    ['description: A.\nmcp-servers:\n  db:\n    command: db\n    tools: ["*"]', ['error missing-key 4']],
    ['description: A.\ntools: Read, Bash(git add, commit)', ['warning copilot-unknown-tool 3']],
    ['description: A.\npermissionMode: plan', ['warning ignored-guard 3']],
    ['description: A.\nmodel: sonnet', ['warning foreign-model-alias 3']],
    ["description: A.\ntools: [codebase, 'edit/editFiles', todos]\nmodel: [A, B]\ntarget: vscode", []],
  ])('with %j draws %j', (header, findings) => expect(found({ [AGENT]: markdown(header) })).toEqual(findings));

  it('is not a README or a template beside it', () => {
    const notes = ['README.md', 'copilot-instructions.md', 'templates/report.md'];
    expect(check(Object.fromEntries(notes.map((name) => [`.github/agents/${name}`, 'Text\n'])))).toEqual([]);
  });

  it('completes tools and MCP servers, and refers to skills', () => {
    const servers = { '.github/mcp.json': json({ mcpServers: { db: { command: 'db' } } }) };
    expect(offered({ ...servers, [AGENT]: markdown('description: A.\ntools: [‸]') })).toEqual(
      expect.arrayContaining(['read', 'db/*']),
    );
    const project = projectOf({
      [AGENT]: markdown('description: A.\nskills: [notes]'),
      [SKILL]: markdown('name: notes'),
    });
    const [file] = project.agentFiles(absolute(AGENT));
    expect(project.resolve(file, file.references[0]).definitions[0].path).toBe(absolute(SKILL));
  });
});

it.each([
  [{ '.github/instructions/a.instructions.md': markdown('applyTo: **/*.py\ndescription: A: b') }, []],
  [{ '.github/instructions/a.md': markdown('applyTo: "**"') }, ['warning never-loaded 1']],
  [{ '.github/skills/notes/skill.md': markdown('name: notes') }, ['warning never-loaded 1']],
  [{ '.github/mcp.json': '{}', '.mcp.json': '{}' }, ['warning never-loaded 1']],
  [{ '.github/mcp.json': json({ servers: {} }) }, ['error misspelt-key 2']],
  [{ '.github/copilot/settings.json': json({ permissions: { deny: ['shell'] } }) }, ['warning misspelt-key 2']],
  [
    { '.github/hooks/a.json': json({ hooks: { preToolUse: [{ type: 'command' }] } }) },
    ['error copilot-skipped-hook 4'],
  ],
  [{ '.github/hooks/a.json': json({ hooks: { PreToolUse: [{ matcher: '*', hooks: [{ command: 'x' }] }] } }) }, []],
  [{ '.github/prompts/a.prompt.md': markdown('description: [a]') }, ['warning invalid-value 2']],
  [{ ...USED, '.vscode/mcp.json': json({ mcpServers: {} }) }, ['warning misspelt-key 2']],
])('in %j finds %j', (files, findings) => expect(found(files)).toEqual(findings));

it('lists what Copilot loads, defers and skips', () => {
  const files = {
    ...USED,
    '~/.copilot/copilot-instructions.md': 'Mine.\n',
    'AGENTS.md': 'See @docs/style.md.\n',
    'CLAUDE.md': 'Use tabs.\n',
    'docs/style.md': 'Short lines.\n',
    'src/AGENTS.md': 'Source.\n',
    '.github/instructions/all.instructions.md': markdown('applyTo: "**"'),
    '.github/instructions/ts.instructions.md': markdown('applyTo: "*.{ts,tsx}, docs/**"'),
    [SKILL]: markdown('description: A.'),
    '.claude/skills/notes/SKILL.md': markdown('description: B.'),
    '.claude/commands/bad.md': markdown('argument-hint: [a]'),
    '.github/prompts/a.prompt.md': 'Text\n',
  };
  const start = [
    '~/.copilot/copilot-instructions.md',
    '.github/copilot-instructions.md',
    'AGENTS.md',
    'docs/style.md',
    '.github/instructions/all.instructions.md',
  ];
  const { loaded, skipped, listed } = contextOf('copilot', files);
  expect(loaded).toEqual(start);
  expect(Object.keys(skipped).sort()).toEqual([
    '.claude/commands/bad.md',
    '.claude/skills/notes/SKILL.md',
    '.github/prompts/a.prompt.md',
    'CLAUDE.md',
  ]);
  expect(listed).toEqual({ 'Scoped rules': ['ts.instructions.md'], Skills: ['notes'] });
  expect(contextOf('copilot', files, { file: 'src/a.ts' }).loaded).toEqual([
    ...start,
    '.github/instructions/ts.instructions.md',
    'src/AGENTS.md',
  ]);
});
