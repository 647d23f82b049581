import { describe, expect, it } from 'vitest';
import { secretIn, secretsIn, withoutSecrets } from '../../../server/src/core/secrets';
import { check, quickFixed, rulesOf } from '../../support/project';

// Made up, and put together here so that scanners leave this file alone.
const RANDOM = 'q7Rw2Zx9Lm4Tb8Vn3Kd6Hs5Jc1Pf0GyAeUiO';
const GITHUB = `ghp_${RANDOM}`;

describe('a value with its key', () => {
  it.each([
    ['ANYTHING', GITHUB],
    ['ANYTHING', `sk-ant-api03-${RANDOM}`],
    ['TRACKER_TOKEN', RANDOM],
    ['apiKey', '9f8e2c7a41b05d63e8a7f1c2b4d90e35'],
    ['X-Api-Key', RANDOM],
    ['Authorization', `Bearer ${RANDOM}`],
    ['DB_PASSWORD', 'x7Kq!2mZ9w'],
    ['DATABASE_URL', 'postgres://app:x7Kq2mZ9w@db.shop.io/app'],
    ['url', `https://mcp.shop.io/?api_key=${RANDOM}&v=1`],
  ])('%s holds a secret', (key, value) => expect(secretIn(key, value)).toBeDefined());

  it.each([
    ['GITHUB_TOKEN', '${GITHUB_TOKEN}'],
    ['Authorization', 'Bearer $TOKEN_2024_A1B2'],
    ['GITHUB_TOKEN', `ghp_${'x'.repeat(36)}`],
    ['API_KEY', 'your-api-key-here'],
    ['API_KEY', '<paste-9f8e2c7a41b05d63>'],
    ['API_KEY', 'op://vault/a1b2c3d4e5f6g7h8/key'],
    ['AWS_ACCESS_KEY_ID', 'AKIAIOSFODNN7EXAMPLE'],
    ['MAX_THINKING_TOKENS', '31999'],
    ['PRIVATE_KEY', '~/.ssh/id_ed25519_a1b2c3'],
    ['COMMIT', '9f8e2c7a41b05d63e8a7f1c2b4d90e35'],
    ['NEXT_PUBLIC_API_KEY', RANDOM],
    ['DATABASE_URL', 'postgres://postgres:x7Kq2mZ9w@localhost/app'],
    ['model', 'task-runner-sk-large-model-name-2024'],
  ])('%s = %s does not', (key, value) => expect(secretIn(key, value)).toBeUndefined());
});

it('finds and blanks secrets in a command line', () => {
  const line = `API_KEY=${RANDOM} curl -H "Authorization: Bearer ${GITHUB}" https://shop.io`;
  expect(withoutSecrets(line)).toBe('API_KEY=*** curl -H "Authorization: Bearer ***" https://shop.io');
});

it('stays quick on long text that nearly matches', () => {
  const started = performance.now();
  for (const unit of ['a', 'token=', 'sk-', '://a:', 'a=a.'])
    expect(secretsIn(`a1 ${unit.repeat(50_000)}`)).toEqual([]);
  expect(performance.now() - started).toBeLessThan(3000);
});

describe('literal-secret', () => {
  const server = { mcpServers: { gh: { command: 'gh-mcp', args: ['--token', RANDOM] } } };

  it('marks the secret alone, and no message repeats it', () => {
    const rule = `Bash(curl -H "Authorization: token ${GITHUB}" https://shop.io)`;
    const findings = check({
      '.claude/settings.json': JSON.stringify({ permissions: { allow: [rule, rule], deny: [rule] } }),
    });
    expect(findings.filter((each) => each.rule === 'literal-secret').map(({ text }) => text)).toEqual([
      GITHUB,
      GITHUB,
      GITHUB,
    ]);
    expect(findings.map(({ message }) => message).join()).not.toContain(RANDOM.slice(0, 12));
  });

  it('puts a variable in place of an argument', () => {
    expect(quickFixed({ '.mcp.json': JSON.stringify(server) }, 'literal-secret')['.mcp.json']).toContain(
      '"${GH_TOKEN}"',
    );
  });

  it('leaves alone a file that git ignores', () => {
    expect(rulesOf({ '.mcp.json': JSON.stringify(server), '.gitignore': '.mcp.json\n' })).toEqual([]);
  });
});

describe("a credential in another runtime's MCP file", () => {
  const KEY = 'r7Kq2mVx9LpW4zTn8BcY';
  const servers = (db) => ({ '.cursor/mcp.json': JSON.stringify({ mcpServers: { db } }) });

  it.each([
    { command: 'db-mcp', args: ['--api-key', KEY] },
    { url: 'https://db.example/mcp', headers: { Authorization: `Bearer ${KEY}` } },
    { url: 'https://db.example/mcp', auth: { CLIENT_SECRET: KEY } },
  ])('is marked exactly in %j', (server) => {
    expect(check(servers(server))).toMatchObject([{ rule: 'literal-secret', text: KEY }]);
  });

  it('is left alone where git ignores the file', () => {
    const files = servers({ command: 'db-mcp', env: { DB_PASSWORD: KEY } });
    expect(check({ ...files, '.gitignore': '.cursor/mcp.json\n' })).toEqual([]);
  });
});
