// Odd values that the programs were seen to load, each beside the nearest one that they refuse.
import { describe, expect, it } from 'vitest';
import { check } from '../../support/project';
import { json, page } from '../../support/verdicts';

function observed(path, write, { beside, loads, refused }) {
  const errors = (value) =>
    check({ ...beside, [path]: write(value) })
      .filter(({ severity }) => severity === 'error')
      .map(({ message }) => message);
  describe(path, () => {
    for (const value of loads) it(`loads with ${JSON.stringify(value)}`, () => expect(errors(value)).toEqual([]));
    for (const [value, effect] of refused)
      it(`is refused with ${JSON.stringify(value)}`, () => expect(errors(value).join()).toContain(effect));
  });
}

const URL = 'https://example.com/mcp';

describe('Codex', () => {
  observed('.codex/config.toml', (line) => `${line}\n`, {
    loads: [
      'notify = "notify-send done"',
      'notify = ["sleep", 1]',
      'model_providers = "local"',
      'profile = true',
      'skills = []',
      'history = []',
      'sandbox_workspace_write = []',
      '[mcp_servers.db]\ncommand = "db-mcp"\ntools = { query = [] }',
    ],
    refused: [
      ['skills = ["notes"]', 'does not start'],
      ['history = "none"', 'must be a mapping'],
      ['[agents]\nmax_threads = 0', 'does not start'],
    ],
  });
  observed(
    '.codex/agents/review.toml',
    (line) => `name = "review"\ndescription = "Reviews."\ndeveloper_instructions = "Review."\n${line}\n`,
    {
      loads: ['skills = []', '[agents]\nmax_threads = 0', '[agents]\nmax_concurrent_threads_per_session = 0'],
      refused: [
        ['skills = ["notes"]', 'drops the agent'],
        ['[agents]\nmax_threads = "2"', 'drops the agent'],
      ],
    },
  );
  const stop = (handler) => ({ Stop: [{ hooks: [handler] }] });
  observed('.codex/hooks.json', (hooks) => json({ hooks }), {
    loads: [
      [],
      { Stop: [[]] },
      stop({ type: 'command', command: 'make lint', server: null }),
      stop({ type: 'mcp_tool', server: 'docs', tool: 'sync', async: 'true' }),
      stop({ type: 'prompt', prompt: 'Is it done?', timeout: '30' }),
    ],
    refused: [[stop({ type: 'command', command: 'make lint', timeout: '30' }), 'no hook of this file']],
  });
  observed('.codex-plugin/plugin.json', (keys) => json({ name: 'kit', ...keys }), {
    loads: [{ interface: [] }],
    refused: [[{ interface: 'Kit' }, 'refuses the plugin']],
  });
  const plugins = (policy) => [{ name: 'kit', source: { source: 'url', url: 'https://example.com/kit.git' }, policy }];
  observed('.agents/plugins/marketplace.json', (keys) => json({ name: 'tools', plugins: [], ...keys }), {
    loads: [{ interface: [] }, { plugins: plugins([]) }],
    refused: [[{ plugins: plugins('AVAILABLE') }, 'refuses the marketplace']],
  });
});

describe('Copilot', () => {
  const bash = 'make lint';
  const on = (event, value) => ({ hooks: { [event]: value } });
  observed('.github/hooks/lint.json', (keys) => json({ version: 1, hooks: {}, ...keys }), {
    loads: [
      { $schema: null },
      on('Stop', null),
      on('postResult', { bash }),
      on('sessionStart', [{ bash, matcher: null }]),
      on('Stop', [{ bash, matcher: ['bash'] }]),
      on('preToolUse', [{ bash, url: null, prompt: null, hooks: null }]),
      on('PreToolUse', [{ matcher: null, timeout: '5', hooks: [{ type: 'command', command: bash }] }]),
      on('sessionStart', [{ type: 'http', url: URL, env: { RETRIES: 1 } }]),
      on('sessionStart', [{ type: 'prompt', prompt: 'Read the plan.', timeoutSec: '5' }]),
    ],
    refused: [
      [on('agentStop', null), 'no hook of this file'],
      [on('Stop', { bash }), 'skips the hooks of this event'],
      [on('preToolUse', [{ bash, matcher: null }]), 'skips the hook'],
      [on('sessionStart', [{ bash, timeoutSec: '5' }]), 'skips the hook'],
      [on('sessionStart', [{ type: 'http', url: 7 }]), 'skips the hook'],
      [on('PreToolUse', [{ hooks: { type: 'command', command: bash } }]), 'skips the hook'],
    ],
  });
  const docs = (server) => ({ mcpServers: { docs: server } });
  observed('.github/mcp.json', (keys) => json({ mcpServers: {}, ...keys }), {
    loads: [
      { $schema: null },
      docs({ type: 'http', url: URL, command: null, env: { PORT: 80 } }),
      docs({ command: 'docs-mcp', url: null, headers: null }),
    ],
    refused: [
      [docs({ command: 'docs-mcp', env: { PORT: 80 } }), 'skips the server'],
      [docs({ type: 'http', url: URL, headers: null }), 'skips the server'],
    ],
  });
  const server = (keys) => `mcp-servers:\n  docs: { tools: ["*"], ${keys} }`;
  observed('.github/agents/review.agent.md', (keys) => page(`description: Reviews.\n${keys}`), {
    loads: [
      'mcp-servers:',
      server(`type: http, url: "${URL}", command: docs-mcp`),
      server(`type: http, url: "${URL}", args: null, env: []`),
      server('command: docs-mcp, args: [], headers: null'),
    ],
    refused: [[server('command: docs-mcp'), 'drops the agent']],
  });
});

describe('OpenCode', () => {
  observed('opencode.json', json, {
    loads: [
      { mcp: { docs: { type: 'remote', url: URL, command: 'docs-mcp', environment: { PORT: 80 } } } },
      { mcp: { docs: { type: 'local', command: ['docs-mcp'], url: null, oauth: 'false', enabled: true } } },
      { lsp: { gopls: { disabled: true, command: 'gopls' } } },
    ],
    refused: [
      [{ mcp: { docs: { type: 'local', command: 'docs-mcp' } } }, 'does not start'],
      [{ lsp: { gopls: { command: 'gopls' } } }, 'does not start'],
      [{ agent: { scout: { prompt: null } } }, 'does not start'],
    ],
  });
  observed('.opencode/agents/scout.md', (line) => page(`description: Finds files.\n${line}`), {
    loads: ['prompt:', 'prompt: [search]'],
    refused: [['variant: 7', 'does not start']],
  });
});

describe('Claude Code', () => {
  observed('.claude/agents/review.md', (line) => page(`name: review\ndescription: Reviews.\n${line}`), {
    loads: ['hooks: false', 'hooks: ""'],
    refused: [['hooks: true', 'drops the subagent']],
  });
  observed('.mcp.json', (docs) => json({ mcpServers: { docs } }), {
    beside: { '.claude/settings.json': '{}\n' },
    loads: [{ type: 'ws', url: 'wss://example.com/mcp', oauth: false }],
    refused: [[{ type: 'http', url: URL, oauth: false }, 'skips this server']],
  });
});
