import { expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { json, markdown } from '../convert/support';

const hooked = (...commands) =>
  json({ hooks: { Stop: [{ hooks: commands.map((command) => ({ type: 'command', command })) }] } });
const skill = (keys, body = 'Write them.') => ({
  '.claude/skills/notes/SKILL.md': markdown(`description: Writes.\n${keys}`, body),
});
const agent = (keys, body = 'Search.') => ({
  '.claude/agents/scout.md': markdown(`name: scout\ndescription: Finds.\n${keys}`, body),
});
const allowing = (...allow) => ({ '.claude/settings.json': json({ permissions: { allow } }) });
const copilotAgent = (tools) => ({ '.github/agents/db.agent.md': markdown(`description: Queries.\ntools: ${tools}`) });
const cursorRule = (always) => ({ '.cursor/rules/go.mdc': markdown(`glob: cmd/**\nalwaysApply: ${always}`) });
const portable = (body) => ({
  '.codex/config.toml': '',
  '.agents/skills/fix/SKILL.md': markdown('name: fix\ndescription: Fixes.', body),
});
const codexServer = (keys) => ({ '.codex/config.toml': `[mcp_servers.docs]\n${keys}\n` });
const servers = json({ mcpServers: { db: { command: 'db' } } });
const saved = Array.from({ length: 10 }, (_, index) => `Bash(make part${index})`);
const price = 'Review $ARGUMENTS.\n\n```sh\nshow() { echo "$1"; }\n```';
const loose = markdown('description: Lists.\nallowed-tools: get_tasks');
const flat = { '.claude/skills/notes.md': markdown('description: Writes.') };
const matching = (...matchers) => ({
  '.claude/settings.json': json({
    hooks: { PreToolUse: matchers.map((matcher) => ({ matcher, hooks: [{ type: 'command', command: 'guard' }] })) },
  }),
});

it.each([
  ['copilot-unknown-tool', copilotAgent('[read, mcp__db__query]'), copilotAgent('[docs/*, mcp__db__query]')],
  ['misspelt-key', cursorRule(false), cursorRule(true)],
  ['misspelt-key', agent('allowed-tools: Read'), agent('allowed-tools: Read\ntools: Read')],
  ['misspelt-key', agent('permission-mode: plan'), agent('permission-mode: default')],
  ['dead-rule', allowing('Bash(do lint $f)'), allowing('Bash(do lint $f)', ...saved)],
  ['dead-rule', allowing('Write(src/**)'), allowing('Write(src/**)', 'Write')],
  ['overbroad-rule', allowing('Bash(xargs:*)'), allowing('Bash(xargs:*)', 'Bash(python3:*)')],
  ['ineffective-key', skill('agent: Explore'), skill('agent: build')],
  ['accidental-placeholder', skill('argument-hint: "[topic]"', price), skill('argument-hint: "<pr-number>"', price)],
  ['memory-adds-tools', agent('tools: Read\nmemory: user'), agent('tools: Read, Bash\nmemory: user')],
  [
    'prompt-not-expanded',
    { ...agent('', 'Style: @style.md'), 'style.md': 'x' },
    { ...agent('', 'Read @style.md first.'), 'style.md': 'x' },
  ],
  ['literal-placeholder', portable('Fix issue $ARGUMENTS.'), portable('The request:\n\n$ARGUMENTS')],
  [
    'literal-placeholder',
    portable('Fix issue $ARGUMENTS.'),
    { ...portable('Fix issue $ARGUMENTS.'), '.claude/skills': '-> ../.agents/skills' },
  ],
  ['dead-link', skill('', 'See [it](references/tone.md).'), skill('', 'See [it](../charts/SKILL.md).')],
  [
    'dead-link',
    { ...skill('', 'See [it](../../docs/tone.md).'), 'docs/tone.md': 'x' },
    skill('', 'Write ![a](media/one.png).'),
  ],
  [
    'mention-not-found',
    { ...skill('', 'Use @src/theme.css here.'), 'src/app.css': '' },
    skill('', 'Use @.design/theme.css here.'),
  ],
  [
    'missing-bundled-file',
    skill('', 'Run ${CLAUDE_SKILL_DIR}/collect.py.'),
    skill('', 'Save ${CLAUDE_SKILL_DIR}/state.json.'),
  ],
  [
    'import-wrong-base',
    { '.claude/rules/a.md': '@docs/b.md\n', 'docs/b.md': 'x' },
    { '.claude/rules/a.md': '@.claude/rules/b.md\n', '.claude/rules/b.md': 'x' },
  ],
  [
    'import-malformed',
    { 'CLAUDE.md': 'See "@a.md" too.\n', 'a.md': 'x' },
    { 'CLAUDE.md': 'gemini -p "@a.md Explain it"\n', 'a.md': 'x' },
  ],
  ['never-loaded', { '.claude/mcp.json': servers }, { '.claude/mcp.json': servers, '.mcp.json': servers }],
  ['never-loaded', flat, { ...flat, 'CLAUDE.md': 'For notes, read .claude/skills/notes.md.\n' }],
  ['never-loaded', { '.claudeignore': '.env\n' }, { '.claudeignore': 'dist/\n' }],
  [
    'never-loaded',
    { '.codex/AGENTS.md': 'Be brief.\n', 'AGENTS.md': 'Use tabs.\n' },
    { '.codex/AGENTS.md': 'See ../AGENTS.md.\n', 'AGENTS.md': 'Use tabs.\n' },
  ],
  [
    'misplaced-setting',
    { '.claude/settings.json': servers },
    { '.claude/settings.json': servers, '.mcp.json': servers },
  ],
  [
    'misquoted-hook-path',
    { '.claude/settings.json': hooked('ls $CLAUDE_PROJECT_DIR') },
    { '.claude/settings.local.json': hooked('ls $CLAUDE_PROJECT_DIR') },
  ],
  [
    'shadowed-name',
    { ...skill(''), '.claude/commands/notes.md': 'List the changes.\n' },
    { ...skill(''), '.claude/commands/notes.md': 'Use the notes skill.\n' },
  ],
  [
    'paths-lost',
    { 'shop/.claude/rules/go.md': markdown('globs: cmd/**') },
    {
      'shop-fixtures/a/.claude/rules/go.md': markdown('globs: cmd/**'),
      'test/evals/b/.claude/rules/ts.md': markdown('globs: src/**'),
    },
  ],
  ['misspelt-key', agent('disabled: true'), agent('disabled: false')],
  [
    'unknown-key',
    { '.codex/hooks.json': json({ hooks: { OnSave: [] } }) },
    { '.codex/hooks.json': json({ hooks: { _comment: 'Guards.' } }) },
  ],
  ['dead-matcher', matching('MultiEdit'), matching('Edit', 'MultiEdit')],
  ['codex-invalid-transport', codexServer('cwd = "docs"'), codexServer('enabled = false')],
  [
    'unknown-tool',
    { '.claude/skills/list/SKILL.md': loose },
    { 'CLAUDE.md': 'x', 'src/ai/skills/list/SKILL.md': loose },
  ],
])('%s is a warning only where acting on it gains something (%#)', (id, worth, idle) => {
  expect(severities(worth, id)).toEqual(['warning']);
  expect(new Set(severities(idle, id))).toEqual(new Set(['info']));
});

it.each(['mode: subagent', 'mode:\n  default: quick', 'agents: [planner, reviewer]', 'tools: [claude, cursor]'])(
  'takes %j for a key of the author, not for a slip',
  (keys) => expect(severities(skill(keys), 'misspelt-key')).toEqual([]),
);
