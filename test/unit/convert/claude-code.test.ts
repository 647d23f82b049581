import { describe, expect, it } from 'vitest';
import { convert, convertAway, json, markdown, places, setupOf } from './support';

const settings = (value) => ({ '.claude/settings.json': json(value) });
const rules = (list, ...texts) =>
  setupOf(settings({ permissions: { [list]: texts } }), 'claude-code').permissions.map(({ tool, pattern }) => [
    tool,
    pattern,
  ]);
const TOKEN = ['ghp', 'k3Jd8sLq0ZxV5bNm2RtY7uWc4FhG9aPe1XoI'].join('_');

describe('reading permissions', () => {
  it('tells exact commands, prefixes and wildcards apart', () => {
    expect(
      rules('allow', 'Bash(npm test)', 'Bash(git log:*)', 'Bash(make *)', 'Bash(docker * logs)').map(
        ([, { match, text }]) => `${match} ${text}`,
      ),
    ).toEqual(['exact npm test', 'prefix git log', 'prefix make', 'wildcard docker * logs']);
  });

  it.each([
    ['allow', './.env', 'project', '**/.env'],
    ['allow', 'src/**', 'project', 'src/**'],
    ['ask', 'src/**', 'project', '**/src/**'],
    ['ask', '/a.txt', 'project', 'a.txt'],
    ['ask', '~/.ssh/', 'home', '.ssh/**'],
    ['ask', '//etc/*', 'root', 'etc/*'],
  ])('anchors %s %s', (list, written, base, glob) => {
    expect(rules(list, `Edit(${written})`)).toEqual([['edit', { type: 'path', base, glob }]]);
  });

  it('knows that a deny of reading also stops edits', () => {
    expect(rules('deny', 'Read(.env)').map(([tool]) => tool)).toEqual(['read', 'edit']);
  });

  it('reports a deny that does nothing in the source first', () => {
    const result = convertAway(settings({ theme: 'dark', permissions: { deny: ['Write(.env)'] } }), 'claude-code');
    expect(places(result)).toEqual(['unenforced .claude/settings.json:5', 'dropped .claude/settings.json:2']);
  });

  it('withholds an allow whose exception is lost', () => {
    const result = convertAway(settings({ permissions: { allow: ['Edit(*.ts)', 'Edit(!main.ts)'] } }), 'claude-code');
    expect(result.widenings.map(({ id }) => id)).toEqual(['permission:Edit(*.ts)']);
    expect(result.files).toEqual({});
  });

  it('takes only the guards from personal settings', () => {
    const files = {
      '.claude/settings.local.json': json({ permissions: { allow: ['Bash(rm *)'], deny: ['WebFetch'] } }),
      'CLAUDE.local.md': 'Mine.',
    };
    expect(convertAway(files, 'claude-code').files).toEqual(settings({ permissions: { deny: ['WebFetch'] } }));
  });
});

describe('prompts', () => {
  const body =
    'Fix $0 for $ARGUMENTS in $branch, not \\$1 or $1.50: !`git log $1` ${CLAUDE_SKILL_DIR}/a.sh @README.md.';
  const skill = {
    '.claude/skills/fix/SKILL.md': markdown('description: Fixes.\narguments: issue branch', body),
    'README.md': '',
  };

  it('keep their placeholders and escapes in Claude Code', () => {
    expect(convertAway(skill, 'claude-code').files['.claude/skills/fix/SKILL.md']).toContain(
      body.replace('$branch', '$$1'),
    );
  });

  it('get words where the target fills in nothing, each reported', () => {
    const result = convert(skill, 'agent-skills');
    expect(result.files['.agents/skills/fix/SKILL.md']).toContain(
      "Fix <argument 1> for <the user's arguments> in <branch>, not $1 or $1.50: (run `git log <argument 2>` and use its output) <this skill's folder>/a.sh README.md.",
    );
    expect(places(result)).toEqual(Array(6).fill('approximated .claude/skills/fix/SKILL.md:5'));
  });

  it('count from zero in Claude Code, in a form that it replaces there', () => {
    const files = { '.opencode/commands/a.md': 'Edit $1_test.go for $2.' };
    expect(convert(files, 'claude-code').files['.claude/commands/a.md']).toContain(
      'Edit $ARGUMENTS[0]_test.go for $ARGUMENTS[1].',
    );
  });

  it("never turn another runtime's plain text into a command that runs", () => {
    const files = { '.agents/skills/a/SKILL.md': markdown('name: a\ndescription: A.', 'Say !`rm -r x` and echo $1.') };
    expect(convert(files, 'claude-code').files['.claude/skills/a/SKILL.md']).toContain(
      'Say \\!`rm -r x` and echo \\$1.',
    );
  });
});

describe('instructions', () => {
  it('are inlined once, through cycles, without comments', () => {
    const files = {
      'CLAUDE.md': '<!-- private -->\n\nSee @docs/a.md now.\n@docs/b.md\n',
      'docs/a.md': 'A @b.md\n',
      'docs/b.md': 'B\n@a.md\n',
    };
    expect(convertAway(files, 'claude-code').files['CLAUDE.md']).toBe(
      'See docs/a.md now.\n\nContents of docs/a.md:\n\nA docs/b.md\n\nContents of docs/b.md:\n\nB\n',
    );
  });

  it('take nothing from outside the workspace', () => {
    const files = { 'CLAUDE.md': '@~/notes.md\n@link.md\n', '~/notes.md': 'PRIVATE', 'link.md': '-> ~/notes.md' };
    const result = convertAway(files, 'claude-code');
    expect(JSON.stringify(result.files)).not.toContain('PRIVATE');
    expect(places(result)).toEqual(['dropped CLAUDE.md:1', 'dropped CLAUDE.md:2']);
  });

  it('leave out an AGENTS.md that CLAUDE.md hides', () => {
    expect(convertAway({ 'CLAUDE.md': 'Shown.', 'AGENTS.md': 'Hidden.' }, 'claude-code').files).toEqual({
      'CLAUDE.md': 'Shown.\n',
    });
  });

  it('give a nested rule the scope of its folder', () => {
    const files = {
      'CLAUDE.md': 'x',
      'pkg/.claude/rules/a.md': markdown('paths: "*.{ts,js}, /api"'),
      'pkg/.claude/rules/b.md': 'B',
    };
    expect(setupOf(files, 'claude-code').rules.map(({ globs }) => globs.value)).toEqual([
      ['pkg/**/*.ts', 'pkg/**/*.js', 'pkg/api', 'pkg/api/**'],
      ['pkg/**'],
    ]);
  });
});

describe('secrets', () => {
  it('become variables in servers and hooks, and appear nowhere', () => {
    const mcpServers = {
      a: { command: 'x', args: ['--api-key', 'hunter2hunter2'], env: { GITHUB_TOKEN: TOKEN, LEVEL: 'debug' } },
      b: { type: 'http', url: 'https://b.example/mcp', headers: { Authorization: `Bearer ${TOKEN}` } },
    };
    const files = {
      '.mcp.json': json({ mcpServers }),
      ...settings({
        permissions: { allow: [`Bash(gh auth ${TOKEN})`] },
        hooks: { Stop: [{ hooks: [{ type: 'command', command: `notify '${TOKEN}'` }] }] },
      }),
      '.claude/skills/s/SKILL.md': markdown('description: S.'),
      '.claude/skills/s/.env': `GITHUB_TOKEN=${TOKEN}\n`,
    };
    const result = convertAway(files, 'claude-code');
    expect(JSON.parse(result.files['.mcp.json']).mcpServers).toEqual({
      a: { command: 'x', args: ['--api-key', '${A_TOKEN}'], env: { GITHUB_TOKEN: '${GITHUB_TOKEN}', LEVEL: 'debug' } },
      b: { type: 'http', url: 'https://b.example/mcp', headers: { Authorization: 'Bearer ${B_TOKEN}' } },
    });
    expect(JSON.stringify([result.files, result.losses, result.widenings])).not.toContain(TOKEN.slice(4, 14));
  });
});

describe('a plugin', () => {
  const plugin = (name) => ({
    [`${name}/.claude-plugin/plugin.json`]: json({ name }),
    [`${name}/agents/review.md`]: markdown('tools: Read'),
  });

  it("becomes a project's files, with the scripts of its hooks", () => {
    const hooks = {
      PreToolUse: [
        { matcher: 'Bash|mcp__db__.*', hooks: [{ type: 'command', command: '${CLAUDE_PLUGIN_ROOT}/bin/guard.sh' }] },
      ],
    };
    const result = convert(
      { ...plugin('kit'), 'kit/hooks/hooks.json': json({ hooks }), 'kit/bin/guard.sh': 'exit 0' },
      'claude-code',
      { path: 'kit' },
    );
    expect(result.written).toEqual(['.claude/agents/review.md', '.claude/settings.json', 'bin/guard.sh']);
    expect(result.files['.claude/settings.json']).toBe(json({ hooks }).replace('PLUGIN_ROOT', 'PROJECT_DIR'));
  });

  it('keeps a component whose name another plugin has', () => {
    expect(convert({ ...plugin('a'), ...plugin('b') }, 'claude-code').written).toEqual([
      '.claude/agents/b-review.md',
      '.claude/agents/review.md',
    ]);
  });
});

it('installs a collected skill with the keys that only Claude Code reads', () => {
  const text = markdown('name: a\ndescription: A.\ndisallowed-tools:\n  - Bash');
  expect(
    convert({ 'skills/a/SKILL.md': text }, 'claude-code', { path: 'skills/a' }).files['.claude/skills/a/SKILL.md'],
  ).toBe(text);
});

it('is the source of its own files, although other runtimes read .mcp.json too', () => {
  expect(convertAway({ 'CLAUDE.md': 'x', '.mcp.json': json({ mcpServers: {} }) }, 'claude-code').from.id).toBe(
    'claude-code',
  );
});

it('leaves a nested project to a conversion of its own, so that its allow rules do not spread', () => {
  const result = convertAway(
    { 'CLAUDE.md': 'x', 'pkg/.claude/settings.json': json({ permissions: { allow: ['Bash'] } }) },
    'claude-code',
  );
  expect(Object.keys(result.files)).toEqual(['CLAUDE.md']);
  expect(places(result)).toEqual(['dropped pkg/.claude/settings.json:1']);
});
