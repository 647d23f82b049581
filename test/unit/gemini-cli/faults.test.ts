import { describe } from 'vitest';
import { accepts, flags, json, lines, page } from '../../support/verdicts';

describe('Gemini CLI', () => {
  const AGENT = '.gemini/agents/review.md';
  lines('the agent key', (line) => ({ [AGENT]: page(`name: review\ndescription: Reviews.\n${line}`) }), {
    flagged: ['tools: read_file, glob', 'tools: [mcp__a__b]', 'model: sonnet', 'mcpServers: {}'],
    accepted: ['tools: [read_file, "mcp_*"]', 'max_turns: 5\ntimeout_mins: 2\ntemperature: 0.2\nkind: local'],
  });
  flags('a capital', { [AGENT]: page('name: Review\ndescription: Reviews.') }, 'name');
  flags('a colon', { [AGENT]: page('name: review\ndescription: Does: reviews') }, 'Does');
  flags('a template', { [AGENT]: page('name: review\ndescription: Reviews.', 'Use ${HOME}.') }, 'Use');
  flags('a nested agent', { '.gemini/agents/a/review.md': page('name: review\ndescription: Reviews.') }, '---');
  lines('the command', (line) => ({ '.gemini/commands/fix.toml': `${line}\n` }), {
    flagged: ['description = "Fix"', 'prompt = "Fix $1"'],
    accepted: ['prompt = "Fix {{args}} in !{git diff}"'],
  });
  accepts('a text beside a command', {
    '.gemini/commands/style.md': 'Be brief.\n',
    '.gemini/commands/fix.toml': 'prompt = "Fix."\n',
  });
  flags('a command in Markdown', { '.gemini/commands/fix.md': 'Fix it.\n' }, 'Fix');
  const hook = (matcher, rest = '') =>
    `"hooks": { "BeforeTool": [{ "matcher": "${matcher}", "hooks": [{ "type": "command", "command": "date"${rest} }] }] }`;
  lines('the setting', (line) => ({ '.gemini/settings.json': `{\n  ${line}\n}\n` }), {
    flagged: [
      hook('Bash'),
      hook('run_shell_command', ', "timeout": 30'),
      '"permissions": { "deny": ["Bash"] }',
      '"tools": { "allowed": ["write_file(src/**)"] }',
      '"tools": { "allowed": ["run_shell_command(git status)"] }',
      '"tools": { "exclude": ["run_shell_command(rm)"] }',
      '"general": { "defaultApprovalMode": "yolo" }',
    ],
    accepted: [
      hook('run_shell_command', ', "timeout": 30000'),
      '"context": { "fileName": ["AGENTS.md"] }',
      '"mcpServers": { "a": { "type": "stdio", "command": "x", "env": { "A": "$A" } } }',
    ],
  });
  const POLICY = '[[rule]]\ntoolName = "run_shell_command"\ndecision = "deny"\n';
  const listed = { '.gemini/settings.json': json({ policyPaths: ['.gemini/policies'] }) };
  flags('a policy that is not listed', { '.gemini/policies/a.toml': `${POLICY}priority = 900\n` }, '[[');
  flags('a policy without a priority', { '.gemini/policies/a.toml': POLICY, ...listed }, '[[');
  accepts('a listed policy', { '.gemini/policies/a.toml': `${POLICY}priority = 900\n`, ...listed });
  flags('a package taken for an import', { 'GEMINI.md': '# A\n\nUse @types/node here.\n' }, '@');
});

accepts("an allow of a built-in tool above a deny of a server's tool of that name", {
  '~/.gemini/policies/team.toml':
    '[[rule]]\nmcpName = "db"\ntoolName = "glob"\ndecision = "deny"\npriority = 1\n\n[[rule]]\ntoolName = "glob"\ndecision = "allow"\npriority = 5\n',
  'GEMINI.md': 'Run the tests.\n',
});

accepts('a hook that runs build output', {
  '.gemini/settings.json': json({
    hooks: { BeforeTool: [{ hooks: [{ type: 'command', command: 'node out/guard.js' }] }] },
  }),
});

flags(
  'a manual skill whose frontmatter is read line by line',
  { '.gemini/skills/ship/SKILL.md': page('name: ship\ndescription: Use when: asked.\ndisable-model-invocation: true') },
  'disable',
);

flags('a subagent in YAML', { '.gemini/agents/scout.yaml': 'name: scout\ndescription: Finds files.\n' });
flags('a subagent in TOML', { '.gemini/agents/scout.toml': 'description = "Finds files."\nprompt = "Search."\n' });

for (const command of ['uv run hooks/guard.py', 'python3 -u hooks/guard.py', 'npx tsx hooks/guard.ts']) {
  const settings = json({ hooks: { BeforeTool: [{ hooks: [{ type: 'command', command }] }] } });
  flags(`the missing script of ${command}`, { '.gemini/settings.json': settings }, command);
}
