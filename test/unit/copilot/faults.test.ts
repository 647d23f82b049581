import { describe } from 'vitest';
import { flags, json, lines, page, tolerates } from '../../support/verdicts';

describe('Copilot', () => {
  const AGENT = '.github/agents/review.agent.md';
  lines('the agent key', (line) => ({ [AGENT]: page(`description: Reviews.\n${line}`) }), {
    flagged: [
      'permissionMode: plan',
      'tools: Bash(git *)',
      'tools: [mcp__a__b]',
      'model: sonnet',
      'maxTurns: 3',
      'mcpServers: {}',
    ],
    accepted: ['tools: [read, search, "a/*"]', 'target: vscode', 'user-invocable: false'],
  });
  flags('an agent without a description', { [AGENT]: page('name: review') }, '---');
  flags('a colon', { [AGENT]: page('description: Does: reviews') }, 'Does');
  flags('plain Markdown among instructions', { '.github/instructions/a.md': page('applyTo: "**"') }, '---');
  tolerates('instructions without applyTo', { '.github/instructions/a.instructions.md': '# A\n' });
  lines('the scope', (line) => ({ '.github/instructions/a.instructions.md': page(line), 'a.py': '' }), {
    flagged: ['globs: "*.py"'],
    accepted: ['paths: "*.py"', 'applyTo: "**/*.{py,pyi}"'],
    tolerated: ['applyTo: **/*.py', 'applyTo: ["*.py"]'],
  });
  flags(
    'rules in the settings',
    { '.github/copilot/settings.json': json({ permissions: { deny: ['shell(rm)'] } }) },
    'permissions',
  );
  flags(
    "Claude Code's key in VS Code",
    { '.vscode/mcp.json': json({ mcpServers: { a: { command: 'x' } } }), '.github/copilot-instructions.md': 'Go.\n' },
    'mcpServers',
  );
});
