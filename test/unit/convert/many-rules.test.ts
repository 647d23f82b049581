// No converter compares each rule with every other. RULES sets how many there are of each shape.
import { describe, expect, it } from 'vitest';
import { convert } from './support';

const SIZE = Number(process.env.RULES ?? 1500);
const numbered = (spell) => Array.from({ length: SIZE }, (_, index) => spell(index));
const each = (spell, action) => Object.fromEntries(numbered((index) => [spell(index), action]));
const policy = (decision, condition) =>
  numbered((n) => `[[rule]]\ntoolName="ShellTool"\n${condition}="${decision} ${n}"\ndecision="${decision}"\n`)
    .slice(0, 1500)
    .join('');

const SOURCES = {
  'claude-code': {
    '.mcp.json': JSON.stringify({ mcpServers: { db: { command: 'db' } } }),
    '.claude/settings.json': JSON.stringify({
      permissions: {
        allow: numbered((n) => [`Bash(make run${n}:*)`, `Edit(src/${n}/**)`, `mcp__db__get${n}`]).flat(),
        ask: numbered((n) => [`Bash(* --flag${n})`, `Edit(lock${n})`]).flat(),
        deny: numbered((n) => [`Read(secret${n})`, `Bash(rm ${n} *)`, `mcp__db__drop${n}`]).flat(),
      },
    }),
  },
  opencode: {
    'opencode.json': JSON.stringify({
      permission: {
        bash: { ...each((n) => `* --flag${n}`, 'deny'), ...each((n) => `make run${n} *`, 'allow') },
        ...each((n) => `server${n}_*`, 'ask'),
        ...each((n) => `server${n}_get`, 'allow'),
      },
    }),
  },
  'gemini-cli': {
    '.gemini/settings.json': JSON.stringify({ policyPaths: ['.gemini/policies'] }),
    '.gemini/policies/allow.toml': policy('allow', 'commandPrefix'),
    '.gemini/policies/deny.toml': policy('deny', 'commandRegex'),
  },
};

describe('thousands of permission rules', { timeout: 30_000 }, () => {
  it.each([
    ...['codex', 'gemini-cli', 'copilot', 'cursor', 'opencode', 'openclaw'].map((to) => ['claude-code', to]),
    ['opencode', 'claude-code'],
    ['gemini-cli', 'claude-code'],
  ])('convert from %s to %s', (from, to) => {
    const { losses, files } = convert(SOURCES[from], to, { from, accepted: 'all' });
    expect(JSON.stringify([losses, Object.entries(files).filter(([path]) => !SOURCES[from][path])])).toContain(
      `${Math.min(SIZE, 1500) - 1}`,
    );
    expect(losses.filter(({ message }) => message.startsWith('Nothing in this file'))).toEqual([]);
  });

  it.each(['cursor', 'opencode'])('merge into the thousands that %s has', (to) => {
    const { files } = convert(SOURCES['claude-code'], to);
    const settings = files['.claude/settings.json'].replaceAll('run', 'walk').replaceAll('secret', 'key');
    const second = convert({ ...files, '.claude/settings.json': settings }, to);
    expect(second.written).toHaveLength(1);
    expect(convert(second.files, to).written).toEqual([]);
  });
});
