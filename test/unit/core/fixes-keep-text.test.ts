import { expect, it } from 'vitest';
import { check, fixed, quickFixed } from '../../support/project';
import { json, page } from '../../support/verdicts';

const afterFix = (rule, path, text, others = {}) => quickFixed({ ...others, [path]: text }, rule)[path];

it('keeps the line break of a block', () => {
  const agent = (model) => page(`name: scout\ndescription: Finds files.\nmodel: >\n  ${model}`);
  expect(afterFix('unknown-model', '.claude/agents/scout.md', agent('sonet'))).toBe(agent('sonnet'));
});

it('keeps the backslashes of a Windows path when it splits a command', () => {
  const text = json({ mcpServers: { docs: { command: 'node C:\\tools\\docs.js "D:\\my docs"' } } });
  expect(JSON.parse(afterFix('mcp-arguments-in-command', '.mcp.json', text)).mcpServers.docs).toEqual({
    command: 'node',
    args: ['C:\\tools\\docs.js', 'D:\\my docs'],
  });
});

it('leaves prices alone when it counts arguments from $1', () => {
  expect(afterFix('opencode-argument-zero', '.opencode/commands/move.md', 'Move $0 to $1 for $2.50, not $40.\n')).toBe(
    'Move $1 to $2 for $2.50, not $40.\n',
  );
});

it('keeps a tool with a pattern in one piece when it makes a list', () => {
  const agent = (tools) => page(`name: scout\ndescription: Finds files.\ntools: ${tools}`);
  expect(afterFix('gemini-invalid-agent-tools', '.gemini/agents/scout.md', agent('Read, Bash(git diff *)'))).toBe(
    agent('[read_file, Bash(git diff *)]'),
  );
});

it('adds a key to a server that is written with dotted keys', () => {
  const text = '[mcp_servers]\ndb.command = "db-mcp"\ndb.env = { URL = "${URL}", MODE = "ro" }\n';
  expect(afterFix('mcp-unexpanded-variable', '.codex/config.toml', text)).toBe(
    '[mcp_servers]\ndb.command = "db-mcp"\ndb.env_vars = ["URL"]\ndb.env = { MODE = "ro" }\n',
  );
});

it.each([
  ['.claude/skills/notes/SKILL.md', page('description: Drafts. # agreed with docs\ndescription: Drafts.')],
  ['.claude/skills/notes/SKILL.md', page('description: &words Drafts.\ndescription: Drafts.\nwhen_to_use: *words')],
  ['.claude/skills/notes/SKILL.md', page('description: Drafts.\nallowed-tools:\n  - Read\n  - Read # for the log')],
  ['.gemini/settings.json', '{\n  "ui": {},\n  // Shared with CI.\n  "tools": {},\n  "ui": {}\n}\n'],
])('removes no comment or anchor in bulk from %s: %j', (path, text) => {
  expect(check({ [path]: text }).map(({ fixes }) => fixes.length)).toEqual([1]);
  expect(fixed({ [path]: text })[path]).toBe(text);
});

it('leaves a comment outside the quotes', () => {
  const skill = (hint) => page(`name: notes\ndescription: Drafts.\nargument-hint: ${hint} # optional`);
  expect(afterFix('unquoted-value', '.github/skills/notes/SKILL.md', skill('[file]'))).toBe(skill('"[file]"'));
});

it('moves a comment along with its key', () => {
  const skill = (keys) => page(`name: notes\ndescription: Drafts.\n${keys}`);
  expect(afterFix('agent-skills-extra-key', '.agents/skills/notes/SKILL.md', skill('author: docs # the team'))).toBe(
    skill('metadata:\n  author: "docs" # the team'),
  );
});
