import { describe } from 'vitest';
import { flags, json, lines, page } from '../../support/verdicts';

const DESCRIPTION = 'description: Drafts release notes. Use when preparing a release.';
const NOTES = page(`name: notes\n${DESCRIPTION}`);

describe('Codex', () => {
  const ROLE = 'name = "review"\ndescription = "Reviews."\ndeveloper_instructions = "Review."\n';
  lines('the role key', (line) => ({ '.codex/agents/review.toml': `${ROLE}${line}\n` }), {
    flagged: ['color = "red"', 'model = "sonnet"', 'sandbox_mode = "read-only"', 'web_search = "disabled"'],
    accepted: ['model_reasoning_effort = "high"', 'nickname_candidates = ["Ada"]', '[features]\nshell_tool = false'],
  });
  flags('a role without instructions', { '.codex/agents/review.toml': ROLE.replace(/dev.*\n/, '') }, 'name');
  flags('a role in Markdown', { '.codex/agents/review.md': NOTES }, '---');
  flags('a project prompt', { '.codex/prompts/fix.md': NOTES }, '---');
  flags('prose among rules', { '.codex/rules/style.md': page('paths: src/**') }, '---');
  lines('the setting', (line) => ({ '.codex/config.toml': `${line}\n` }), {
    flagged: [
      'approval_policy = "untrusted"',
      'sandbox_mode = "readonly"',
      '[mcp_servers.a]\ncommand = "x"\nenv = { A = "${A}" }',
      '[mcp_servers.a]\nurl = "https://a.test"\nheaders = { A = "b" }',
      '[mcpServers.a]',
    ],
    accepted: [
      'approval_policy = "on-request"',
      'project_doc_fallback_filenames = ["CLAUDE.md"]',
      '[mcp_servers.a]\ncommand = "x"\nenv_vars = ["A"]',
    ],
  });
  lines('the rule', (line) => ({ '.codex/rules/team.rules': `# Team\n${line}\n` }), {
    flagged: [
      'prefix_rule(pattern=["npm test"], decision="forbidden")',
      'prefix_rule(pattern=["npm", "test*"], decision="prompt")',
    ],
    accepted: ['prefix_rule(pattern=["git", ["push", "pull"]], decision="forbidden", justification="why")'],
  });
  const hook = (event, handler) => ({ '.codex/hooks.json': json({ hooks: { [event]: [{ hooks: [handler] }] } }) });
  flags('an unknown event', hook('Notification', { type: 'command', command: 'date' }), 'Notif');
  flags('an HTTP handler', hook('Stop', { type: 'http', url: 'https://a.test' }), '"http"');
  flags('a prompt handler', hook('Stop', { type: 'prompt', prompt: 'Check.' }), '"type"');
  flags("Claude Code's variable", hook('Stop', { type: 'command', command: '"$CLAUDE_PROJECT_DIR/a"' }), 'CLAUDE');
  flags('an import', { 'AGENTS.md': '# A\n\n@docs/a.md\n', 'docs/a.md': 'A\n', '.codex/config.toml': '' }, '@');
  flags('instructions over the budget', { 'AGENTS.md': 'Use tabs.\n'.repeat(4000), '.codex/config.toml': '' });
});

flags('a Markdown rule that starts with a byte-order mark', {
  '.codex/rules/api.md': `\uFEFF${page('paths: api/**')}`,
});

flags(
  'an import after a byte-order mark',
  { 'AGENTS.md': '\uFEFF@docs/style.md\n', 'docs/style.md': 'Use tabs.\n', '.codex/config.toml': '' },
  '@docs',
);

flags('a subagent in YAML', { '.codex/agents/scout.yaml': 'name: scout\ndescription: Finds files.\n' });
flags('a prompt that has only a hint', { '.codex/prompts/ship.md': page('argument-hint: "[tag]"') });
