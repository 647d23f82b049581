import { describe, expect, it } from 'vitest';
import { hooksAssistant } from '../../../server/src/core/formats/claude-code/hooks/assistant';
import { withHook } from '../../../server/src/core/formats/claude-code/hooks/examples';
import { absolute, check, projectOf, quickFixed, rulesOf, withCursor } from '../../support/project';

const PATH = '.claude/settings.json';
const scripts = { '.claude/hooks/check.sh': '#!/bin/sh\n', '.claude/hooks/check.py': 'pass\n' };
const withHandler = (handler, event = 'PreToolUse') => ({ ...withHook(event, {}, handler), ...scripts });
const groupOf = (files) => JSON.parse(files[PATH]).hooks.PreToolUse[0];

describe('matchers', () => {
  it.each([
    '',
    '*',
    'Edit|MultiEdit|Write',
    'Edit, Write',
    'Task',
    'Bash:*',
    'Bash(.*)',
    'mcp__docs__*',
    '.*search.*',
    'mcp__docs__find',
  ])('%j works', (matcher) => expect(rulesOf(withHook('PreToolUse', { matcher }))).toEqual([]));

  it.each([
    ['Edit Write', 'Edit|Write'],
    ['Read|bash', 'Read|Bash'],
    ['mcp__docs', 'mcp__docs__.*'],
    ['MultiEdit', 'Edit'],
    ['**', '*'],
  ])('%j becomes %j', (matcher, cure) => {
    expect(groupOf(quickFixed(withHook('PreToolUse', { matcher }), 'dead-matcher')).matcher).toBe(cure);
  });

  it.each(['^bash$', '\\.ts$', 'tool == "Bash"', 'Write(*.ts)'])('%j never fires', (matcher) => {
    expect(check(withHook('PreToolUse', { matcher }))).toMatchObject([{ rule: 'dead-matcher', severity: 'warning' }]);
  });

  it('only notes a tool that may be new', () => {
    expect(check(withHook('PreToolUse', { matcher: 'Teleport' }))).toMatchObject([{ severity: 'info' }]);
  });

  it('turns a permission rule into a condition', () => {
    const group = groupOf(quickFixed(withHook('PreToolUse', { matcher: 'Bash(git push:*)' }), 'dead-matcher'));
    expect(group).toMatchObject({ matcher: 'Bash', hooks: [{ if: 'Bash(git push:*)' }] });
  });

  it('gives up on a regex that would run for ages', () => {
    const matcher = '^((.*)*)*(.*)*(.*)*!‸$';
    const { file, offset } = withCursor(withHook('PreToolUse', { matcher }));
    expect(hooksAssistant.hover(file, offset).markdown).toContain('too slow');
    expect(rulesOf(withHook('PreToolUse', { matcher: matcher.replace('‸', '') }))).toEqual([]);
  });

  it('lists on hover what an unanchored regex also matches', () => {
    const { file, offset } = withCursor(withHook('PreToolUse', { matcher: 'Ed‸it.*' }));
    expect(hooksAssistant.hover(file, offset).markdown).toContain('Matches `Edit`, `NotebookEdit`.');
  });
});

describe('conditions', () => {
  it.each(['Write(*.ts)', 'Bash(git commit:*)', 'Bash()', 'mcp__docs__find', 'Bash(echo $(date))'])(
    '%j holds',
    (rule) => {
      expect(rulesOf(withHandler({ command: 'true', if: rule }))).toEqual([]);
    },
  );

  it.each([
    'mcp__docs',
    'mcp__docs__*',
    'Edit|Write',
    'Write(*.{ts,js})',
    'Bash(ls *|git *)',
    'Bash(ls *) ',
    'bash(ls)',
    '*',
  ])('%j never holds', (rule) => {
    expect(rulesOf(withHandler({ command: 'true', if: rule }))).toEqual(['dead-hook-condition']);
  });

  it.each([
    ['Stop', {}, 'Bash(ls)'],
    ['PreToolUse', { matcher: 'Read' }, 'Bash(ls)'],
    ['PreToolUse', { matcher: 'Edit|Write' }, 'Edit(*.ts)'],
  ])('fails on %s under %j', (event, group, rule) => {
    expect(rulesOf(withHook(event, group, { command: 'true', if: rule }))).toEqual(['dead-hook-condition']);
  });
});

describe('commands', () => {
  it.each([
    ['python3 -u "$CLAUDE_PROJECT_DIR/.claude/hooks/check.py"', []],
    ['uv run "${CLAUDE_PROJECT_DIR:-.}/.claude/hooks/gone.py"', ['missing-hook-script']],
    ['"$CLAUDE_PROJECT_DIR"/.claude/hooks/check.py', ['missing-hook-script']],
    ['cd "$CLAUDE_PROJECT_DIR/.claude" && sh hooks/check.sh', []],
    ['cd "$(git rev-parse --show-toplevel)" && sh gone.sh', []],
    ['[ -f "$CLAUDE_PROJECT_DIR/gone.sh" ] && sh "$CLAUDE_PROJECT_DIR/gone.sh"', []],
    ['"$CLAUDE_PROJECT_DIR"/node_modules/.bin/lint', []],
    ['~/.claude/hooks/mine.sh', []],
    ['node -e "require(\'./a.js\')"', []],
    ['.claude/hooks/check.sh', ['relative-hook-path']],
    ['sh .claude/hooks/gone.sh', ['missing-hook-script']],
    ["sh -c '$CLAUDE_PROJECT_DIR/a'", []],
    ['DIR=$CLAUDE_PROJECT_DIR; lint "$DIR"', []],
    ['lint "$TOOL_INPUT_file_path"', ['unset-hook-variable']],
    ['TOOL_INPUT=$(cat); lint "$TOOL_INPUT"', []],
    ['echo x >> "$CLAUDE_ENV_FILE"', ['unset-hook-variable']],
    ['lint "${CLAUDE_PLUGIN_ROOT:-$CLAUDE_PROJECT_DIR}"', []],
  ])('%s draws %j', (command, rules) => expect(rulesOf(withHandler({ command }))).toEqual(rules));

  it.each([
    [{ command: 'sh', args: ['$CLAUDE_PROJECT_DIR/.claude/hooks/check.sh'] }],
    [{ command: 'sh check.sh', args: [] }],
  ])('knows that %j has no shell', (handler) => expect(rulesOf(withHandler(handler))).toEqual(['misquoted-hook-path']));

  it('accepts long timeouts in seconds', () =>
    expect(rulesOf(withHandler({ command: 'true', timeout: 1800 }))).toEqual([]));

  it('refers to the script, also behind escaped quotes', () => {
    const project = projectOf(withHandler({ command: 'sh "$CLAUDE_PROJECT_DIR"/.claude/hooks/check.sh' }));
    const [file] = project.agentFiles(absolute(PATH));
    const [{ range, target }] = hooksAssistant.references(file);
    expect([file.text.slice(range.start, range.end), target]).toEqual([
      '.claude/hooks/check.sh',
      absolute('.claude/hooks/check.sh'),
    ]);
  });

  it("anchors a skill's own script, and keeps its YAML valid", () => {
    const path = '.claude/skills/lint/SKILL.md';
    const head = '---\nname: lint\ndescription: Lints.\nhooks:\n  Stop:\n    - hooks:\n        - type: command\n';
    const files = {
      [path]: `${head}          command: ./run.sh --all\n---\nLint.\n`,
      '.claude/skills/lint/run.sh': '#!/bin/sh\n',
    };
    expect(rulesOf(files)).toEqual(['relative-hook-path']);
    const after = quickFixed(files, 'relative-hook-path');
    expect(after[path]).toContain('command: "\\"${CLAUDE_PLUGIN_ROOT}/run.sh\\" --all"');
    expect(rulesOf(after)).toEqual([]);
  });
});

describe('completion', () => {
  const labels = (files) => {
    const { file, offset } = withCursor(files);
    return hooksAssistant.complete(file, offset).map(({ label }) => label);
  };

  it('offers the tools that are not there yet, and servers', () => {
    const offered = labels({
      ...withHook('PreToolUse', { matcher: 'Edit|‸' }),
      '.mcp.json': '{ "mcpServers": { "docs": { "command": "d" } } }',
    });
    expect(offered).toEqual(expect.arrayContaining(['Write', 'mcp__docs__.*']));
    expect(offered).not.toContain('Edit');
  });

  it("offers an event's own values", () =>
    expect(labels(withHook('PreCompact', { matcher: '‸' }))).toEqual(['manual', 'auto']));

  it('offers only the variables that the event gets', () => {
    expect(labels(withHandler({ command: 'echo $‸' }, 'SessionStart'))).toContain('CLAUDE_ENV_FILE');
    expect(labels(withHandler({ command: 'echo $‸' })).join()).not.toMatch(/ENV_FILE|PLUGIN/);
  });

  it('offers scripts', () => {
    expect(labels(withHandler({ command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/‸' }))).toEqual(['check.py', 'check.sh']);
  });
});
