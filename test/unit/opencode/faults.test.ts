import { describe } from 'vitest';
import { accepts, flags, lines, page } from '../../support/verdicts';

describe('OpenCode', () => {
  lines(
    'the agent key',
    (line) => ({ '.opencode/agents/review.md': page(`description: Reviews.\nmode: subagent\n${line}`) }),
    {
      flagged: [
        'model: sonnet',
        'disallowedTools: Bash',
        'tools:\n  Bash: false',
        'tools: [read]',
        'argument-hint: [a] [b]',
        'tools: { read: true }',
      ],
      accepted: [
        'color: "#ff0000"',
        'color: accent',
        'model: anthropic/claude-sonnet-4-5',
        'permission:\n  "*": deny\n  read: allow',
      ],
    },
  );
  lines('the setting', (line) => ({ 'opencode.json': `{\n  ${line}\n}\n` }), {
    flagged: [
      '"permissions": { "deny": ["Bash"] }',
      '"hooks": {}',
      '"mcpServers": {}',
      '"permission": { "webfetch": { "*": "deny" } }',
      '"permission": { "read": { "./x.md": "deny" } }',
      '"permission": { "bash": "forbid" }',
      '"mcp": { "a": { "type": "stdio", "command": "x" } }',
      '"mcp": { "a": { "type": "local", "command": ["x"], "args": ["y"] } }',
      '"mcp": { "a": { "type": "local", "command": ["x"], "env": { "A": "b" } } }',
      '"mcp": { "a": { "type": "local", "command": ["x"], "environment": { "A": "${A}" } } }',
    ],
    accepted: [
      '"permission": { "bash": { "*": "ask", "git *": "allow", "git push *": "deny" } }',
      '"mcp": { "a": { "type": "local", "command": ["x"], "environment": { "A": "{env:A}" } } }',
    ],
  });
  flags('argument zero', { '.opencode/commands/fix.md': 'Fix $0.\n' }, '$0');
  flags('two hints in a command', { '.opencode/commands/fix.md': page('argument-hint: [a] [b]') }, 'argument');
  accepts('argument one', { '.opencode/commands/fix.md': 'Fix $1 and $2.\n' });
});
