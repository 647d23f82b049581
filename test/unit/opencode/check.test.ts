import { describe, expect, it } from 'vitest';
import { onDisk } from '../../support/cli';
import { quickFixed } from '../../support/project';
import { json, markdown } from '../convert/support';
import { contextOf, findingsOf, offered } from '../copilot/support';

const found = (files) => findingsOf(/./, files).filter((finding) => !finding.includes('agent-skills'));
const AGENT = '.opencode/agents/scout.md';
const SKILL = '.opencode/skills/notes/SKILL.md';

it.each([
  ['description: Use when: asked.', []],
  ['description: Use when: asked.\npermission: {edit: deny}', ['error invalid-value 3']],
  ['description: A: b\nprompt: "A\nB"\nmode: subagent', []],
  ['color: #ff0000', ['error invalid-value 2']],
  ['permission:\n  webfetch:\n    "*": deny', ['error invalid-value 3']],
  ['permission:\n  *: deny', ['error syntax-error 3']],
  ['permissions:\n  edit: deny', ['warning misspelt-key 2']],
  ['disallowedTools: Bash', ['warning ignored-guard 2']],
  ['tools:\n  Bash: false', ['warning opencode-unknown-tool 3']],
  ['tools:\n  write: false\n  todoread: false\n  db_*: false', []],
  ['permission:\n  write: deny', ['warning opencode-unknown-tool 3']],
  ['permission:\n  read: allow\n  "*": deny', ['warning opencode-overridden-permission 3']],
  ['reasoningEffort: high\nmodel: openai/gpt-5', []],
])('an agent with %j draws %j', (header, findings) => expect(found({ [AGENT]: markdown(header) })).toEqual(findings));

it.each([
  ['description: A.', ['error missing-key 1']],
  ['name: notes\ndescription: [a]', ['error unquoted-value 3']],
  ['name: notes\ndescription: A.\nargument-hint: [a] [b]', ['error unquoted-value 4']],
  ['name: notes\nname: notes\ndescription: A.', ['error duplicate-key 3']],
  [`name: ${'N'.repeat(65)}\ndescription: Use when: ${'a'.repeat(1100)}`, []],
  ['name: notes\ndescription: "A\nB."', []],
  ['name: notes\ndescription: A.\ndisable-model-invocation: true', ['warning ignored-guard 4']],
])('a skill with %j draws %j', (header, findings) => expect(found({ [SKILL]: markdown(header) })).toEqual(findings));

describe('opencode.json', () => {
  it.each([
    [{ permissions: { deny: [] } }, ['error misspelt-key 2']],
    [{ hooks: {}, mcpServers: {} }, ['warning misspelt-key 2', 'warning misspelt-key 3']],
    [{ mcp: { a: { type: 'stdio', command: 'x' } } }, ['error invalid-value 4', 'error invalid-value 5']],
    [{ mcp: { a: { type: 'local', command: ['x'], args: ['y'] } } }, ['warning misspelt-key 8']],
    [
      { mcp: { a: { enabled: false }, b: { type: 'remote', url: '{env:URL}', oauth: false } }, share: '{env:SHARE}' },
      [],
    ],
    [{ permission: { bash: { 'git *': 'allow' } } }, ['warning opencode-open-allowlist 3']],
    [{ permission: { '*': 'ask', bash: { 'git *': 'allow', 'npm run test:*': 'allow' } } }, []],
    [
      { permission: { bash: { 'rm:*': 'deny' }, edit: { './a.md': 'deny' } } },
      ['warning opencode-dead-pattern 4', 'warning opencode-dead-pattern 7'],
    ],
  ])('with %j draws %j', (config, findings) => expect(found({ 'opencode.json': json(config) })).toEqual(findings));

  it('may have comments, and a substitution in place of a value', () => {
    expect(found({ 'opencode.jsonc': '{\n  // Ours\n  "snapshot": {env:SNAPSHOT},\n}\n' })).toEqual([]);
  });

  it('gets its broad rule moved up', () => {
    const bash = (rules) => ({ 'opencode.json': json({ permission: { bash: rules } }) });
    expect(quickFixed(bash({ 'rm *': 'deny', '*': 'ask' }), 'opencode-overridden-permission')).toEqual(
      bash({ '*': 'ask', 'rm *': 'deny' }),
    );
  });

  it('can hide a skill from the model', () => {
    const skill = markdown('name: notes\ndescription: A.\ndisable-model-invocation: true');
    const files = {
      '.claude/skills/notes/SKILL.md': skill,
      'opencode.json': json({ permission: { skill: { notes: 'deny' } } }),
    };
    expect([found(files), contextOf('opencode', files).listed]).toEqual([[], {}]);
  });

  it('completes tools, actions and the names of subagents', () => {
    expect(offered({ 'opencode.json': '{ "permission": { "‸" } }' })).toContain('bash');
    expect(offered({ 'opencode.json': '{ "permission": { "bash": "‸" } }' })).toEqual(['allow', 'ask', 'deny']);
    expect(offered({ [AGENT]: 'Text\n', 'opencode.json': '{ "permission": { "task": { "‸" } } }' })).toEqual(['scout']);
  });
});

it('lets one AGENTS.md hide every CLAUDE.md on its path, and adds the listed files', () => {
  const files = {
    '~/.claude/CLAUDE.md': 'Mine.\n',
    'CLAUDE.md': 'Root.\n',
    'app/AGENTS.md': 'App.\n',
    'docs/a.md': 'A.\n',
    'opencode.json': json({ instructions: ['docs/*.md'] }),
  };
  expect(contextOf('opencode', files).loaded).toEqual(['~/.claude/CLAUDE.md', 'CLAUDE.md', 'docs/a.md']);
  const { loaded, skipped } = contextOf('opencode', files, { folder: 'app' });
  expect([loaded, Object.keys(skipped)]).toEqual([
    ['~/.claude/CLAUDE.md', 'app/AGENTS.md', 'docs/a.md'],
    ['CLAUDE.md'],
  ]);
});

it("accepts in the built program too what only OpenCode's own parser forgives", () => {
  const { json } = onDisk({
    '.opencode/skills/notes/SKILL.md': '---\nname: notes\ndescription: "Drafts\nnotes."\n---\n\nWrite.\n',
    '.opencode/skills/ship/SKILL.md': '---\nname: ship\ndescription: "Ships."#soon\n---\n\nShip.\n',
  });
  expect(json('check')).toMatchObject({ files: 2, findings: [] });
});
