// Random limits go to each target and are read back. Both sides are judged by the small interpreter here.
import fc from 'fast-check';
import picomatch from 'picomatch';
import { describe, expect, it } from 'vitest';
import { formats } from '../../../server/src/core/formats';
import { convertAway, json, markdown, setupOf } from './support';

const TARGETS = formats.filter(({ converter }) => converter?.write && converter.read).map(({ id }) => id);

const RULES = [
  ...[
    'Bash',
    'Bash(git *)',
    'Bash(git push:*)',
    'Bash(git status)',
    'Bash(git * --force)',
    'Bash(npm*)',
    'Bash(npm test)',
    'Bash(* --help)',
  ],
  ...[
    'Edit',
    'Edit(src/**)',
    'Edit(src/*.ts)',
    'Edit(/a.ts)',
    'Edit(*.lock)',
    'Read(.env)',
    'Read(secrets/**)',
    'Read(~/.ssh/**)',
  ],
  ...[
    'WebFetch',
    'WebFetch(domain:a.test)',
    'WebFetch(domain:*.a.test)',
    'WebSearch',
    'mcp__db',
    'mcp__db__drop',
    'mcp__db__get_*',
  ],
];
const COMMANDS = [
  'git',
  'git status',
  'git status -s',
  'git push',
  'git push origin --force',
  'gitk',
  'npm test',
  'npm test -- x',
  'npmx',
  'rm --help',
];
const PATHS = [
  'a.ts',
  'lib/a.ts',
  'src/a.ts',
  'src/deep/a.ts',
  'lib/src/a.ts',
  'src/x.lock',
  '.env',
  'src/.env',
  'secrets/key',
  'lib/secrets/key',
];
const CALLS = [
  ...COMMANDS.map((text) => ({ tool: 'shell', text })),
  ...PATHS.flatMap((text) => ['edit', 'read'].map((tool) => ({ tool, text }))),
  ...['a.test', 'www.a.test', 'b.test'].map((text) => ({ tool: 'web-fetch', text })),
  { tool: 'web-search', text: '' },
  ...['db/drop', 'db/get_one', 'dbx/drop'].map((text) => ({ tool: 'mcp', text })),
];

const wildcard = (pattern, text) =>
  new RegExp(`^${pattern.replace(/[.+?^${}()|[\]\\]/g, '\\$&').replaceAll('*', '.*')}$`).test(text);

function matches({ tool, pattern }, call) {
  if (tool.server) return call.tool === 'mcp' && wildcard(`${tool.server}/${tool.tool}`, call.text);
  if (tool !== call.tool || !pattern) return tool === call.tool;
  if (pattern.type === 'domain') return wildcard(pattern.host, call.text);
  if (pattern.type === 'path')
    return pattern.base === 'project' && picomatch([pattern.glob, `${pattern.glob}/**`], { dot: true })(call.text);
  if (pattern.match === 'wildcard') return wildcard(pattern.text, call.text);
  return call.text === pattern.text || (pattern.match === 'prefix' && call.text.startsWith(`${pattern.text} `));
}

/** Undefined where no rule decides. */
const decide = (rules, call) =>
  ['deny', 'ask', 'allow'].find((decision) => rules.some((rule) => rule.decision === decision && matches(rule, call)));

/** Some runtimes deny an MCP tool in the server's own entry. */
const rulesOf = ({ permissions = [], mcpServers = [] } = {}) => [
  ...permissions,
  ...mcpServers.flatMap(({ name, disabled, deniedTools }) =>
    (disabled ? ['*'] : (deniedTools?.value ?? [])).map((tool) => ({ decision: 'deny', tool: { server: name, tool } })),
  ),
];

const ACCESS = {
  read: 'read',
  grep: 'read',
  glob: 'read',
  write: 'write',
  edit: 'write',
  shell: 'shell',
  'web-fetch': 'network',
  'web-search': 'network',
};

function accessOf({ tools, deniedTools, readOnly, mode }) {
  const denied = [
    ...(deniedTools?.value ?? []),
    ...(readOnly || mode?.value === 'plan' ? ['write', 'edit', 'shell'] : []),
  ];
  const granted = (tools?.value ?? Object.keys(ACCESS)).filter((tool) => !denied.includes(tool));
  return [...new Set(granted.flatMap((tool) => ACCESS[tool] ?? []))];
}

function readBack(files, to) {
  const result = convertAway(files, to);
  const isEmpty = Object.keys(result.files).length === 0;
  return {
    source: setupOf(files, 'claude-code'),
    back: isEmpty ? undefined : setupOf(result.files, to),
    losses: result.losses,
  };
}

describe.each(TARGETS)('a conversion to %s', (to) => {
  it('allows no call that the source does not, and reports each deny that it loses', () => {
    const list = fc.subarray(RULES, { maxLength: 3 });
    const property = fc.property(fc.record({ allow: list, ask: list, deny: list }), (permissions) => {
      const { source, back, losses } = readBack(
        {
          'CLAUDE.md': 'x',
          '.mcp.json': json({ mcpServers: { db: { command: 'db' } } }),
          '.claude/skills/a/SKILL.md': markdown('description: A.'),
          '.claude/settings.json': json({ permissions }),
        },
        to,
      );
      for (const call of CALLS) {
        const [before, after] = [decide(source.permissions, call), decide(rulesOf(back), call)];
        const isFreeAnyway = call.tool === 'read' && before === undefined;
        if (after === 'allow' && !isFreeAnyway) expect(before, JSON.stringify(call)).toBe('allow');
        if (before === 'deny' && after !== 'deny') expect(losses[0]?.kind, JSON.stringify(call)).toBe('unenforced');
      }
    });
    fc.assert(property, { seed: 11, numRuns: 150 });
  });

  it('gives no subagent more access than it had', () => {
    const tools = fc.option(
      fc.subarray(['Read', 'Grep', 'Glob', 'Edit', 'Write', 'Bash', 'WebFetch', 'WebSearch', 'LSP', 'mcp__db__get']),
      { freq: 3 },
    );
    const property = fc.property(tools, tools, (allowed, denied) => {
      const header = `name: a\ndescription: A.${allowed ? `\ntools: [${allowed}]` : ''}${denied ? `\ndisallowedTools: [${denied}]` : ''}`;
      const { source, back } = readBack({ '.claude/agents/a.md': markdown(header) }, to);
      const written = back?.subagents.find(({ name }) => name === 'a');
      expect(accessOf(source.subagents[0])).toEqual(expect.arrayContaining(written ? accessOf(written) : []));
    });
    fc.assert(property, { seed: 11, numRuns: 100 });
  });
});
