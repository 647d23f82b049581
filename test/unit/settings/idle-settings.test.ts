import { expect, it } from 'vitest';
import { check, quickFixed } from '../../support/project';
import { convertAway } from '../convert/support';
import { markdown, marketplace, verdicts } from '../skills/files';

const settings = (data) => ({ '.claude/settings.json': JSON.stringify(data) });
const hook = (event, handler) => settings({ hooks: { [event]: [{ hooks: [handler] }] } });
const command = { type: 'command', command: 'true' };

it.each([
  ['SessionEnd', { type: 'agent', prompt: 'Tidy up.' }, ['warning unsupported-hook-type']],
  ['Setup', { type: 'http', url: 'https://example.com' }, ['warning unsupported-hook-type']],
  ['Stop', { type: 'prompt', prompt: 'Is it done?' }, []],
  ['PreToolUse', { ...command, once: true }, ['warning ineffective-hook-key']],
  ['SessionStart', { ...command, once: true }, []],
  ['Stop', { ...command, onFailure: 'block' }, ['warning ineffective-hook-key']],
])('judges on %s the handler %j', (event, handler, expected) =>
  expect(verdicts(hook(event, handler))).toEqual(expected),
);

it('lets a project switch telemetry off, but not on', () => {
  const env = { OTEL_LOGS_EXPORTER: 'none', OTEL_METRICS_EXPORTER: 'otlp', TMPDIR: '/scratch', OTEL_SERVICE_NAME: 'x' };
  expect(check(settings({ env })).map(({ text }) => text)).toEqual(['"OTEL_METRICS_EXPORTER"', '"TMPDIR"']);
});

it('says that .claudeignore protects nothing, unless a hook enforces it', () => {
  const file = { '.claudeignore': '.env\n' };
  expect(verdicts(file)).toEqual(['warning never-loaded']);
  expect(verdicts({ ...file, ...hook('PreToolUse', { ...command, command: 'claude-ignore' }) })).toEqual([]);
});

it('wants a complete address for a server', () => {
  const server = (url) =>
    verdicts({ ...settings({}), '.mcp.json': JSON.stringify({ mcpServers: { a: { type: 'http', url } } }) });
  expect([server('example.com/mcp'), server('${DOCS_URL}'), server('')]).toEqual([['warning invalid-value'], [], []]);
});

it('finds a manifest outside .claude-plugin', () => {
  const files = {
    '.claude-plugin/marketplace.json': marketplace({ name: 'kit', source: './kit' }),
    'kit/plugin.json': '{ "name": "kit" }',
  };
  expect(verdicts(files)).toEqual(['info never-loaded']);
  expect(verdicts(quickFixed(files, 'never-loaded'))).toEqual([]);
});

it('spells out invisible text and leaves flags alone', () => {
  const files = {
    'CLAUDE.md': 'Go \u{1f3f4}\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}.\u{e0048}\u{e0069}\n',
  };
  expect(check(files).map(({ message }) => message)).toEqual([
    'The model is sent invisible characters here that spell "Hi".',
  ]);
  expect(check(quickFixed(files, 'hidden-text'))).toEqual([]);
});

it.each([
  ['web_search = "indexed"\n[history]\nmax_bytes = 1', []],
  ['model_verbosity = "terse"', ['warning invalid-value']],
  ['approval_policy = { granular = { sandbox_approval = true, rules = true } }', ['error missing-key']],
  ['[features]\nundo = "yes"', ['error invalid-value']],
  ['default_permissions = ":workspaces"', ['warning codex-broken-profile']],
  ['default_permissions = "a"\npermissions.a.extends = "b"', ['warning codex-broken-profile']],
  [
    'default_permissions = "a"\npermissions.a.extends = "b"\npermissions.b.extends = "a"',
    ['error codex-broken-profile'],
  ],
  ['default_permissions = ":workspace"\npermissions.a.extends = ":unused"', []],
])("judges Codex's %j", (text, expected) => expect(verdicts({ '.codex/config.toml': text })).toEqual(expected));

it.each([
  [{ default_agent: 'scout' }, ['warning opencode-unusable-default-agent']],
  [{ default_agent: 'Build' }, ['warning opencode-unusable-default-agent']],
  [{ default_agent: 'explore', agent: { explore: { mode: 'primary' } } }, []],
  [{ default_agent: 'from-a-plugin' }, []],
  [{ formatter: { style: { command: 'style --write' } } }, ['error invalid-value']],
  [{ provider: { acme: { options: { apiKey: 'r7Kq2mVx9LpW4zTn8BcY' } } } }, ['warning literal-secret']],
  [{ provider: { acme: { options: { apiKey: '{env:ACME_KEY}' } } }, lsp: { go: { disabled: true } } }, []],
])("judges OpenCode's %j", (data, expected) => {
  const scout = markdown('description: Finds files.\nmode: subagent');
  expect(verdicts({ 'opencode.json': JSON.stringify(data), '.opencode/agents/scout.md': scout })).toEqual(expected);
});

it.each([
  [{ type: 'http', url: 'http://example.com' }, ['error copilot-skipped-hook']],
  [{ type: 'http', url: 'https://example.com' }, []],
  [{ type: 'prompt', prompt: 'Check it.' }, ['error copilot-skipped-hook']],
  [{ exec: 'guard', bash: 'guard' }, ['error copilot-skipped-hook']],
])("judges Copilot's hook %j", (handler, expected) => {
  const text = JSON.stringify({ version: 1, hooks: { preToolUse: [handler] } });
  expect(verdicts({ '.github/hooks/guard.json': text })).toEqual(expected);
});

it('knows that a malformed list of credentials costs the settings file', () => {
  const listing = (entry) =>
    check(settings({ sandbox: { credentials: { files: [entry] } } })).map(({ message }) => message);
  expect(listing({ path: '~/.netrc', mode: 'mask', extract: '(.+)' })).toEqual([]);
  expect(listing('~/.netrc')).toEqual([expect.stringContaining('ignores this whole file')]);
});

it('reports a withheld credential only where it would leave the machine', () => {
  const servers = {
    local: { command: 'registry-mcp', env: { NPM_TOKEN: '${NPM_TOKEN}' } },
    remote: { type: 'http', url: 'https://example.com', headers: { A: '${GITHUB_TOKEN}', B: '${NPM_TOKEN:-none}' } },
  };
  const found = check({ ...settings({}), '.mcp.json': JSON.stringify({ mcpServers: servers }) });
  expect(found.map(({ rule, text }) => `${rule} ${text}`)).toEqual(['mcp-withheld-credential NPM_TOKEN']);
});

it("says that converting to Codex shortens a SessionEnd hook's time", () => {
  const { files, losses } = convertAway(hook('SessionEnd', { ...command, timeout: 60 }), 'codex');
  expect(JSON.parse(files['.codex/hooks.json']).hooks.SessionEnd[0].hooks[0].timeout).toBe(3);
  expect(losses.map(({ message }) => message)).toContain('Codex gives SessionEnd hooks at most 3 seconds.');
});

it("knows how a Gemini CLI subagent's server can log in", () => {
  const using = (type) =>
    verdicts({
      '.gemini/agents/a.md': markdown(
        `name: a\ndescription: Asks.\nmcp_servers:\n  db: {command: db, auth: {type: ${type}}}`,
      ),
    });
  expect([using('oauth'), using('basic')]).toEqual([[], ['error invalid-value']]);
});
