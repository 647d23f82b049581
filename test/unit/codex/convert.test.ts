import fc from 'fast-check';
import { parse } from 'smol-toml';
import { describe, expect, it } from 'vitest';
import { tomlWithText } from '../../../server/src/core/formats/shared/toml-text';
import { check } from '../../support/project';
import { convert, convertAway, json, markdown, places, setupOf } from '../convert/support';

const CONFIG = '.codex/config.toml';
const RULES = '.codex/rules/converted.rules';
const permitting = (permissions) => ({ '.claude/settings.json': json({ permissions }) });
const serversOf = (mcpServers) =>
  parse(convertAway({ '.mcp.json': json({ mcpServers }) }, 'codex').files[CONFIG]).mcp_servers;

describe('to Codex', () => {
  it('withholds an allow until it is accepted, since it leaves the sandbox', () => {
    const files = permitting({ allow: ['Bash(npm test)'], deny: ['Bash(git push:*)'] });
    const forbidden = 'prefix_rule(pattern = ["git", "push"], decision = "forbidden")\n';
    const result = convertAway(files, 'codex');
    expect(result.files[RULES]).toBe(forbidden);
    expect(places(result).slice(0, 2)).toEqual([
      'unenforced .claude/settings.json:7',
      'withheld .claude/settings.json:4',
    ]);
    expect(convertAway(files, 'codex', { accepted: 'all' }).files[RULES]).toBe(
      `${forbidden}prefix_rule(pattern = ["npm", "test"], decision = "allow")\n`,
    );
  });

  it('makes a wildcard deny stricter', () => {
    const result = convertAway(permitting({ deny: ['Bash(git push * --force)'] }), 'codex');
    expect(result.files[RULES]).toContain('["git", "push"]');
    expect(result.losses.map(({ kind }) => kind)).toContain('narrowed');
  });

  it('hides paths in a profile that keeps the existing sandbox and comments', () => {
    const files = { ...permitting({ deny: ['Read(.env)'] }), [CONFIG]: '# Ours.\nsandbox_mode = "read-only"\n' };
    const text = convert(files, 'codex', { from: 'claude-code' }).files[CONFIG];
    expect(text).toContain('# Ours.');
    expect(parse(text).permissions.converted).toMatchObject({
      extends: ':read-only',
      filesystem: { ':workspace_roots': { '**/.env': 'deny' } },
    });
  });

  it('withholds a read-only subagent', () => {
    const result = convertAway(
      { '.claude/agents/scout.md': markdown('name: scout\ndescription: Finds.\ntools: Read') },
      'codex',
    );
    expect(result.files).toEqual({});
    expect(places(result)).toEqual(['withheld .claude/agents/scout.md:4']);
  });

  it('keeps a manual skill manual', () => {
    const { files } = convertAway(
      { '.claude/skills/ship/SKILL.md': markdown('description: Ships.\ndisable-model-invocation: true') },
      'codex',
    );
    expect(files['.agents/skills/ship/agents/openai.yaml']).toBe('policy:\n  allow_implicit_invocation: false\n');
  });

  it('raises the budget for long instructions', () => {
    const { files } = convertAway({ 'CLAUDE.md': 'A line.\n'.repeat(5000) }, 'codex');
    expect(parse(files[CONFIG]).project_doc_max_bytes).toBe(65536);
    expect(check(files)).toEqual([]);
  });

  it('forwards variables by name, and never copies a secret', () => {
    expect(
      serversOf({
        a: { command: 'a', env: { API_KEY: 'r7Kq2mVx9LpW4zTn8BcY', MODE: 'x' } },
        b: { type: 'http', url: 'https://example.com', headers: { Authorization: 'Bearer ${T}', 'X-Id': '${ID}' } },
        c: { command: 'c', args: ['--dir', '${DIR:-a b}'], env: { KEY: '${OTHER}' } },
      }),
    ).toEqual({
      a: { command: 'a', env: { MODE: 'x' }, env_vars: ['API_KEY'] },
      b: { url: 'https://example.com', bearer_token_env_var: 'T', env_http_headers: { 'X-Id': 'ID' } },
      c: {
        command: 'sh',
        args: ['-c', 'exec env "KEY=${OTHER}" "c" "--dir" "${DIR:-a b}"'],
        env_vars: ['DIR', 'OTHER'],
      },
    });
  });

  it("lets a server's ask win over a tool's allow", () => {
    const files = {
      ...permitting({ allow: ['mcp__db__get'], ask: ['mcp__db'], deny: ['mcp__db__drop'] }),
      '.mcp.json': json({ mcpServers: { db: { command: 'db' } } }),
    };
    expect(parse(convertAway(files, 'codex').files[CONFIG]).mcp_servers.db).toEqual({
      command: 'db',
      default_tools_approval_mode: 'prompt',
      disabled_tools: ['drop'],
    });
  });

  it('writes any text as TOML', () => {
    const text = fc
      .array(fc.constantFrom('"', "'", '\\', '\n', '\r', '\t', '\0', '\x7f', 'é', '😀', ' ', 'u'))
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(text, (prompt) => {
        expect(parse(tomlWithText({ a: 1 }, 'prompt', prompt)).prompt).toBe(prompt);
      }),
      { seed: 5, numRuns: 500 },
    );
  });
});

describe('from Codex', () => {
  it('expands alternatives', () => {
    const { permissions } = setupOf(
      { [RULES]: 'prefix_rule(pattern = ["git", ["push", "pull"]], decision = "prompt")\n' },
      'codex',
    );
    expect(permissions.map(({ decision, pattern }) => `${decision} ${pattern.text}`)).toEqual([
      'ask git push',
      'ask git pull',
    ]);
  });

  it('withholds allows beside rules that it cannot read', () => {
    const result = convertAway(
      { [RULES]: 'prefix_rule(pattern = ["git"])\nprefix_rule(pattern = ["git"] + MORE, decision = "forbidden")\n' },
      'claude-code',
    );
    expect(places(result)).toEqual([`unenforced ${RULES}:2`, `withheld ${RULES}:2`]);
  });

  it('does not turn a literal star into a wildcard', () => {
    expect(setupOf({ [RULES]: 'prefix_rule(pattern = ["rm", "*"])\n' }, 'codex').permissions).toEqual([]);
  });

  it('reads a role that the settings define', () => {
    const files = {
      [CONFIG]: '[agents.scout]\ndescription = "Finds."\nconfig_file = "roles/a.toml"\n',
      '.codex/roles/a.toml': 'developer_instructions = "Search."\nsandbox_mode = "read-only"\n',
    };
    expect(setupOf(files, 'codex').subagents).toMatchObject([
      { name: 'scout', description: 'Finds.', body: ['Search.'], readOnly: { value: true } },
    ]);
  });
});
