import { expect, it } from 'vitest';
import { check } from '../../support/project';
import { verdicts } from '../skills/files';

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
  expect([server('example.com/mcp'), server('${DOCS_URL}'), server('')]).toEqual([
    ['warning invalid-value'],
    [],
    ['info invalid-value'],
  ]);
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
