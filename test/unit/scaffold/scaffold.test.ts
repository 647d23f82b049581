import { statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formats } from '../../../server/src/core/formats';
import { nameProblem, planScaffold } from '../../../server/src/core/scaffold/plan';
import { projectCommands } from '../../../server/src/core/scaffold/project-commands';
import { onDisk } from '../../support/cli';
import { applied, check, projectOf, ROOT } from '../../support/project';

const EVERY = formats.flatMap(({ id, scaffolds = [] }) => scaffolds.map(({ kind }) => [id, kind]));
const AWKWARD = "Says \"hi\": it's --- ''' #1 技能\nand more";

function create(files, request) {
  const project = projectOf(files);
  const { change, next } = planScaffold(project, { name: 'release-notes', ...request });
  const after = applied(files, change);
  return { files: after, selected: after[project.display(next.path)].slice(next.range.start, next.range.end) };
}

describe.each(EVERY)('a new %s %s', (runtime, kind) => {
  it.each([undefined, AWKWARD])('draws no finding with the description %j', (description) => {
    const { files } = create({ 'src/main.ts': '' }, { runtime, kind, description });
    expect(Object.keys(files).length).toBeGreaterThan(1);
    expect(check(files).map(({ file, rule, message }) => `${file} ${rule} ${message}`)).toEqual([]);
  });
});

describe('a scaffold', () => {
  it('selects what the author writes next', () => {
    expect(create({}, { kind: 'skill', description: 'TODO: later' }).selected).toBe('TODO: Write the steps to follow.');
  });

  it('gives a subagent only the tools that read', () => {
    expect(create({}, { kind: 'subagent' }).files['.claude/agents/release-notes.md']).toContain(
      '\ntools: Read, Grep, Glob\n',
    );
  });

  it('adds to settings and keeps what they hold', () => {
    const before = {
      '.claude/settings.json':
        '{\n    "permissions": { "allow": ["Bash(make *)"] },\n    "hooks": { "PreToolUse": [] }\n}\n',
    };
    const { files } = create(create(before, { kind: 'hook' }).files, { kind: 'settings' });
    expect(JSON.parse(files['.claude/settings.json'])).toMatchObject({
      permissions: { allow: ['Bash(make *)'], deny: ['Read(.env)', 'Read(.env.*)'] },
      hooks: { PreToolUse: [{ matcher: 'Bash' }] },
    });
  });
});

describe('a name', () => {
  const project = projectOf({
    '.claude/commands/deploy.md': 'Go.',
    '.claude/agents/x.md': '---\nname: critic\ndescription: d\n---\nGo.',
    'CLAUDE.md': 'x',
  });

  it.each(['', 'My Skill', '../up', 'a--b', 'a'.repeat(65), 'nul'])('%j is invalid', (name) => {
    expect(nameProblem(project, { kind: 'skill', name })?.type).toBe('invalid');
  });

  it.each([
    ['skill', 'deploy', '.claude/commands/deploy.md'],
    ['subagent', 'critic', '.claude/agents/x.md'],
    ['instructions', '', 'CLAUDE.md'],
  ])('of a %s is taken by another file', (kind, name, file) => {
    expect(nameProblem(project, { kind, name })).toEqual({ type: 'taken', message: expect.stringContaining(file) });
  });

  it('is free in another runtime', () => {
    expect(nameProblem(project, { kind: 'skill', name: 'deploy', runtime: 'agent-skills' })).toBeUndefined();
  });
});

it.each([
  [
    { 'package.json': '{"scripts":{"test":"vitest","build":"tsc","prepare":"x"}}', 'pnpm-lock.yaml': '' },
    ['pnpm install', 'pnpm run build', 'pnpm test'],
  ],
  [{ 'package.json': '{"packageManager":"bun@1.3.0","scripts":{"test":"vitest"}}' }, ['bun install', 'bun run test']],
  [{ 'package.json': '{"scripts":{"test":"echo no test specified"}}' }, ['npm install']],
  [{ Makefile: 'lint := 1\ntest: build\n\tgo test\nbuild:\ninstall:\n' }, ['make build', 'make test']],
  [{ 'pyproject.toml': '[dependency-groups]\ndev = ["pytest"]\n', 'uv.lock': '' }, ['uv sync', 'uv run pytest']],
  [{ 'go.mod': '' }, ['go build ./...', 'go test ./...', 'go vet ./...']],
  [{ 'Cargo.toml': '' }, ['cargo build', 'cargo test', 'cargo clippy', 'cargo fmt']],
  [{ 'package.json': '' }, []],
])('finds the commands of %j', (files, commands) => {
  expect(projectCommands(projectOf(files), ROOT).map(({ command }) => command)).toEqual(commands);
});

it('agentwright new writes once, and tells a taken name from a bad request', () => {
  const disk = onDisk({});
  expect(disk.json('new', 'hook', 'guard')).toMatchObject({
    written: ['.claude/hooks/guard.sh', '.claude/settings.json'],
    next: { line: 6 },
  });
  expect(statSync(disk.path('.claude/hooks/guard.sh')).mode & 0o100).toBe(0o100);
  const statuses = [
    ['hook', 'guard'],
    ['hook', 'No Good'],
    ['widget', 'a'],
    ['hook', 'a', '--runtime', 'agent-skills'],
  ].map((args) => disk.run('new', ...args).status);
  expect(statuses).toEqual([1, 2, 2, 2]);
});
