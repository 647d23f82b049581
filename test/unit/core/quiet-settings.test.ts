// Settings that a runtime takes without a word, or refuses, and that no rule's example shows.
import { describe, expect, it } from 'vitest';
import { found, hooks } from '../plugins/support';

const TOKEN = ['ghp', 'q7Rw2Zx9Lm4Tb8Vn3Kd6Hs5Jc1Yf0Pg2Ua9E'].join('_');
const page = (keys, body = 'Do it.') => `---\n${keys}\n---\n\n${body}\n`;
const skill = (body, keys = '') => ({ '.claude/skills/notes/SKILL.md': page(`description: Notes.\n${keys}`, body) });
const powershell = (command) => ({ '.claude/settings.json': hooks('Stop', { shell: 'powershell', command }) });
const codex = (text) => ({ '.codex/config.toml': `${text}\n` });
const domains = (list, more = '') => codex(`${more}[permissions.team.network]\nenabled = true\ndomains = { ${list} }`);
const gemini = (server) => ({ '.gemini/settings.json': { mcpServers: { docs: server } } });
const setup = (jobs) => ({
  '.github/copilot-instructions.md': 'Be brief.\n',
  '.github/workflows/copilot-setup-steps.yml': `on: workflow_dispatch\njobs:\n  ${jobs}\n`,
});

const CASES = {
  'Claude Code': [
    [skill('```sql\nSELECT * FROM notes WHERE id = $1\n```'), ['info accidental-placeholder $1']],
    [skill('```!\r\ngit status\r\ngit log\r\n```', 'allowed-tools: Bash(git *)'), []],
    [powershell("Get-Item '${CLAUDE_PROJECT_DIR}'"), ["warning dead-powershell-variable '${CLAUDE_PROJECT_DIR}'"]],
    [powershell(`Write-Output "it's in \${CLAUDE_PROJECT_DIR}, isn't it" $env:CLAUDE_PROJECT_DIR`), []],
  ],
  Codex: [
    [codex('[agents]\nmax_concurrent_threads_per_session = 2\nmax_threads = 3'), ['warning invalid-value 3']],
    [codex('[mcp_servers.docs]\nurl = "https://example.com"\nbearer_token = "x"'), ['error misspelt-key bearer_token']],
    [codex('[agents]\nmax_concurrent_threads_per_session = 0'), ['error invalid-value 0']],
    [codex('[skills]\nmax_context_tokens = 4000\ninclude_instructions = true'), []],
    [
      codex('[permissions.team.network]\nallowed_domains = ["a"]\nmode = "full"'),
      ['warning misspelt-key allowed_domains'],
    ],
    [domains('"*" = "allow"'), []],
    [domains('"example.com" = "deny"', 'features.network_proxy.enabled = true\n'), []],
    [{ ...domains('"example.com" = "deny"'), '~/.codex/config.toml': 'features.network_proxy = true\n' }, []],
    [{ ...codex(''), 'AGENT.md': 'Be brief.\n' }, ['info never-loaded Be brief.']],
    [{ ...codex('project_doc_fallback_filenames = ["AGENT.md"]'), 'AGENT.md': 'Be brief.\n' }, []],
  ],
  'Gemini CLI': [
    [
      { '.gemini/settings.json': { experimental: { memoryManager: true, autoMemory: true } } },
      ['info deprecated-key "memoryManager"'],
    ],
    [gemini({ args: ['docs-mcp'] }), ['warning missing-key "docs"']],
    [gemini({ excludeTools: ['search'] }), []],
    [gemini({ serverUrl: 'https://example.com' }), ['warning misspelt-key "serverUrl"']],
    [
      { '.gemini/settings.json': hooks('SessionStart', { command: 'true', async: false }) },
      ['info unknown-key "async"'],
    ],
  ],
  Copilot: [
    [setup('copilot-setup-steps: { runs-on: ubuntu-latest, steps: [] }'), []],
    [setup('setup: { runs-on: ubuntu-latest, steps: [] }'), ['warning missing-key jobs']],
    [setup('copilot-setup-steps: { runs-on: macos-15 }'), ['warning invalid-value macos-15']],
    [{ '.github/scout.agent.md': page('description: Finds.') }, ['warning never-loaded ---']],
    [{ '.github/agents/the scout.agent.md': page('description: Finds.') }, ['info copilot-cloud-agent-limit ---']],
    [{ '.github/agents/the scout.agent.md': page('description: Finds.\ntarget: vscode') }, []],
  ],
  Cursor: [
    [{ '.cursor/mcp.json': { mcpServers: { a: { command: 'a', envFile: '.env' } } } }, []],
    [
      { '.cursor/mcp.json': { mcpServers: { a: { url: 'https://a', envFile: '.env' } } } },
      ['warning invalid-value ".env"'],
    ],
  ],
  OpenCode: [
    [
      { 'opencode.json': { provider: { a: { options: { apiKey: '${KEY}' } } } } },
      ['warning mcp-unexpanded-variable ${KEY}'],
    ],
    [{ '.opencode/commands/fix.md': page('template: Fix it.') }, ['warning misspelt-key template']],
  ],
  tokens: [
    [{ 'AGENTS.md': `Use ${TOKEN}.\n`, ...codex('') }, [`warning literal-secret ${TOKEN}`]],
    [{ 'CLAUDE.md': `Use ghp_${'x'.repeat(36)} or task-ant-colony-simulation-with-many-parts.\n` }, []],
    [{ 'CLAUDE.md': `Use ${TOKEN}.\n`, '.gitignore': 'CLAUDE.md\n' }, []],
    [{ 'CLAUDE.local.md': `Use ${TOKEN}.\n` }, []],
    [{ '.codex/hooks.json': hooks('Stop', { command: `notify ${TOKEN}` }) }, [`warning literal-secret ${TOKEN}`]],
  ],
};

describe.each(Object.keys(CASES))('%s', (name) => {
  it.each(CASES[name])('%j', (files, findings) => expect(found(files)).toEqual(findings));
});
