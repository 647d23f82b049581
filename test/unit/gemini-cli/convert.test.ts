import { parse } from 'smol-toml';
import { describe, expect, it } from 'vitest';
import { policyFile, shellRule } from '../../../server/src/core/formats/gemini-cli/rules/examples';
import { check } from '../../support/project';
import { convert, convertAway, json, markdown, places, setupOf } from '../convert/support';

const SETTINGS = '.gemini/settings.json';
const POLICY = '.gemini/policies/converted.toml';
const permitting = (permissions) => ({ '.claude/settings.json': json({ permissions }) });
const promptOf = (body) =>
  parse(
    convertAway({ '.claude/commands/git/fix.md': markdown('description: Fixes.', body) }, 'gemini-cli').files[
      '.gemini/commands/git/fix.toml'
    ],
  ).prompt;

describe('to Gemini CLI', () => {
  it('ranks deny above ask above allow, and keeps an exact rule exact', () => {
    const { files } = convertAway(
      permitting({ allow: ['Bash(npm test)'], ask: ['WebSearch'], deny: ['mcp__team_db__drop'] }),
      'gemini-cli',
    );
    expect(parse(files[POLICY]).rule).toMatchObject([
      { toolName: 'drop', mcpName: 'team_db', decision: 'deny', priority: 900 },
      { toolName: 'google_web_search', decision: 'ask_user', priority: 500 },
      { commandRegex: 'npm test"\\x00', decision: 'allow', priority: 100, modes: ['default', 'autoEdit', 'yolo'] },
    ]);
    expect(JSON.parse(files[SETTINGS]).policyPaths).toEqual(['.gemini/policies', '~/.gemini/policies']);
    expect(check(files)).toEqual([]);
  });

  it('reads its own expressions back', () => {
    const deny = [
      'Bash(git push:*)',
      'Bash(echo "(a+)?" * b)',
      'Edit(**/a b/**/*.ts)',
      'WebFetch(domain:*.example.com)',
      'Agent(scout)',
    ];
    const source = permitting({ deny });
    const patterns = (files, from) => setupOf(files, from).permissions.map(({ pattern }) => pattern);
    expect(patterns(convertAway(source, 'gemini-cli').files, 'gemini-cli')).toEqual(patterns(source, 'claude-code'));
  });

  it('respells placeholders, and lets no plain text run', () => {
    expect(promptOf('Fix $ARGUMENTS after !`git status`.')).toBe('Fix {{args}} after !{git status}.\n');
    expect(promptOf('Mind !{rm x} and this!$ARGUMENTS')).toBe('Mind ! {rm x} and this! {{args}}\n');
  });

  it('makes a manual skill a command, with its files', () => {
    const skill = {
      '.claude/skills/ship/SKILL.md': markdown(
        'description: Ships.\ndisable-model-invocation: true',
        'Run ${CLAUDE_SKILL_DIR}/go.sh.',
      ),
      '.claude/skills/ship/go.sh': 'true\n',
    };
    const { files } = convertAway(skill, 'gemini-cli');
    expect(Object.keys(files).sort()).toEqual(['.gemini/command-files/ship/go.sh', '.gemini/commands/ship.toml']);
    expect(files['.gemini/commands/ship.toml']).toContain('Run .gemini/command-files/ship/go.sh.');
  });

  it('writes an agent that loads and can be called', () => {
    const agent = markdown(
      'name: scout\ndescription: "Use when: lost"\ntools: Grep, mcp__team_db\nmodel: haiku\ncolor: red',
      'See ${HOME} and `${name}`.',
    );
    const { files } = convertAway({ '.claude/agents/scout.md': agent }, 'gemini-cli');
    expect(files['.gemini/agents/scout.md']).toBe(
      '---\nname: scout\ndescription: "Use when: lost"\ntools:\n  - grep_search\n---\nSee $HOME and `${ name }`.\n',
    );
  });

  it('merges a hook in milliseconds, and keeps comments', () => {
    const hooks = {
      PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'make guard', timeout: 30 }] }],
    };
    const { files } = convert(
      { '.claude/settings.json': json({ hooks }), [SETTINGS]: '{\n  // Ours.\n  "ui": {}\n}\n' },
      'gemini-cli',
      { from: 'claude-code' },
    );
    expect(JSON.parse(files[SETTINGS].replace('// Ours.', '')).hooks.BeforeTool).toEqual([
      { matcher: '^(run_shell_command)$', hooks: [{ type: 'command', command: 'make guard', timeout: 30000 }] },
    ]);
    expect(files[SETTINGS]).toContain('// Ours.');
  });

  it('keeps imports in place, and shields other @words', () => {
    const { files } = convert({ 'CLAUDE.md': '@docs/a.md\n\nPin @types/node.\n', 'docs/a.md': 'A.\n' }, 'gemini-cli');
    expect(files['GEMINI.md']).toBe('@./docs/a.md\n\nPin `@types/node`.\n');
  });

  it('copies neither AGENTS.md nor shared skills', () => {
    const result = convert(
      {
        '.codex/config.toml': '',
        'AGENTS.md': 'Test.\n',
        '.agents/skills/a/SKILL.md': markdown('name: a\ndescription: A.'),
      },
      'gemini-cli',
      { from: 'codex' },
    );
    expect(result.written).toEqual(['GEMINI.md']);
    expect(result.files['GEMINI.md']).toBe('@./AGENTS.md\n');
  });
});

describe('from Gemini CLI', () => {
  it('withholds an allow that a deny by expression outranks', () => {
    const files = policyFile(
      shellRule("commandRegex = 'git .*--force'"),
      shellRule('commandPrefix = "git"', 'allow', 100),
    );
    const result = convertAway(files, 'claude-code');
    expect(result.files).toEqual({});
    expect(places(result).map((place) => place.split(' ')[0])).toEqual(['unenforced', 'withheld']);
  });

  it('grants nothing from a policy that does not load', () => {
    expect(
      setupOf({ '.gemini/policies/a.toml': shellRule('commandPrefix = "git"', 'allow') }, 'gemini-cli').permissions,
    ).toEqual([]);
  });

  it('reads placeholders at their lines', () => {
    const [{ name, body }] = setupOf(
      { '.gemini/commands/git/fix.toml': 'prompt = """\nFix {{args}}\n!{git log {{args}}} @{a.md}"""\n' },
      'gemini-cli',
    ).commands;
    expect(name).toBe('git/fix');
    expect(body.filter((part) => part.type)).toMatchObject([
      { type: 'arguments', origin: { offset: 17 } },
      { type: 'shell' },
      { type: 'file', path: 'a.md' },
    ]);
  });
});
