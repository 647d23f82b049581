import { describe, expect, it } from 'vitest';
import { quickFixed } from '../../support/project';
import { convert, convertAway, json, markdown, places, setupOf } from '../convert/support';
import { contextOf, findingsOf } from '../copilot/support';

const RULE = '.cursor/rules/a.mdc';

it.each([
  [{ [RULE]: markdown('description:\nglobs: **/*.go, cmd/**\nalwaysApply: false') }, []],
  [{ [RULE]: markdown('globs: *.go') }, ['info cursor-doubtful-globs 2']],
  [{ [RULE]: markdown('alwaysApply: "true"') }, ['warning invalid-value 2']],
  [{ [RULE]: markdown('paths: src/**') }, ['warning misspelt-key 2']],
  [{ '.cursor/rules/a.md': markdown('alwaysApply: true') }, ['warning never-loaded 1']],
  [{ '.cursor/rules/README.md': 'Text\n' }, []],
  [{ '.cursor/skills/a/SKILL.md': markdown('name: a') }, ['info missing-key 1']],
  [{ '.cursor/agents/a.md': markdown('tools: Read') }, ['warning ignored-guard 2']],
  [{ '.cursor/hooks.json': json({ hooks: { PreToolUse: [] } }) }, ['warning misspelt-key 3']],
  [
    { '.cursor/hooks.json': json({ hooks: { preToolUse: [{ matcher: 'Bash', command: 'x' }] } }) },
    ['warning cursor-foreign-tool 5'],
  ],
  [
    { '.cursor/mcp.json': json({ mcpServers: { a: { url: '${URL}', headers: { A: '${env:A}' } } } }) },
    ['info mcp-unexpanded-variable 4'],
  ],
  [{ '.cursor/mcp.json': '{' }, ['warning syntax-error 1']],
  [{ '.cursor/cli.json': json({ permissions: { ask: [] } }) }, ['warning unknown-key 3']],
  [{ '.cursor/permissions.json': `// Ours\n${json({ mcpAllowlist: ['db'] })}` }, ['warning invalid-value 4']],
])('in %j finds %j', (files, findings) => expect(findingsOf(/Cursor/, files)).toEqual(findings));

it('rewrites globs in the documented form', () => {
  const files = quickFixed({ [RULE]: markdown('globs:\n  - "src/*.{ts,tsx}"\n  - docs/**') }, 'cursor-doubtful-globs');
  expect(files[RULE]).toBe(markdown('globs: src/*.ts, src/*.tsx, docs/**'));
});

it('loads each rule as its keys say', () => {
  const files = {
    'AGENTS.md': 'Text\n',
    '.cursor/rules/always.mdc': markdown('alwaysApply: true'),
    '.cursor/rules/deep.mdc': markdown('globs: **/*.go'),
    '.cursor/rules/root.mdc': markdown('globs: *.go'),
    '.cursor/rules/asked.mdc': markdown('description: Releases.'),
  };
  const { loaded, listed } = contextOf('cursor', files, { file: 'cmd/main.go' });
  expect(loaded).toEqual(['AGENTS.md', '.cursor/rules/always.mdc', '.cursor/rules/deep.mdc']);
  expect(listed).toEqual({ Rules: ['asked'] });
});

describe('a conversion', () => {
  it('writes globs unquoted and without braces, and says that it is unverified', () => {
    const { files, notes } = convert({ '.claude/rules/a.md': markdown('paths: ["*.{ts,tsx}"]') }, 'cursor');
    expect(files[RULE]).toBe(markdown('globs: **/*.ts, **/*.tsx\nalwaysApply: false'));
    expect(notes.join()).toContain('unverified');
  });

  it('leaves CLAUDE.md, which Cursor reads, and adds only what it imports', () => {
    const { files } = convert({ 'CLAUDE.md': 'Text\n@style.md\n', 'style.md': 'Use tabs.\n' }, 'cursor');
    expect(files['AGENTS.md']).toBe('Use tabs.\n');
  });

  it('withholds a subagent with a list of tools until that is accepted', () => {
    const source = { '.claude/agents/a.md': markdown('name: a\ndescription: A.\ntools: Read') };
    expect(places(convertAway(source, 'cursor'))).toEqual(['withheld .claude/agents/a.md:4']);
    expect(convertAway(source, 'cursor', { accepted: 'all' }).files['.cursor/agents/a.md']).toContain('readonly: true');
  });

  it('keeps the arguments of a command and the base of a path', () => {
    const permissions = { allow: ['Bash(git status *)', 'Bash(make)'], deny: ['Edit(/dist/**)', 'Edit(//etc/**)'] };
    const { files } = convert({ '.claude/settings.json': json({ permissions }) }, 'cursor');
    expect(JSON.parse(files['.cursor/cli.json']).permissions).toEqual({
      allow: ['Shell(git:status)', 'Shell(git:status *)'],
      deny: ['Write(dist/**)', 'Write(/etc/**)'],
    });
  });

  it('reads .cursorignore as deny rules', () => {
    const { permissions } = setupOf({ [RULE]: 'Text\n', '.cursorignore': '# Ours\r\nsecrets/\r\n' }, 'cursor');
    expect(permissions.map(({ decision, tool, pattern }) => `${decision} ${tool} ${pattern.glob}`)).toEqual([
      'deny read **/secrets',
      'deny edit **/secrets',
    ]);
  });
});
