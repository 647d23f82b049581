// Files that are huge, hostile or broken, through the built CLI under a 1 GB heap. Each lies beside an ordinary
// file with one fault, which must still be found.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, truncateSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { onDisk } from '../support/cli';
import { serve } from '../support/language-server';

const WITNESS = '.claude/commands/witness.md';
const BESIDE = { [WITNESS]: '---\ndescription: Works.\nmodel: opus\nmodel: opus\n---\nBody.\n' };
const SKILL = '.claude/skills/big/SKILL.md';
const SETTINGS = '.claude/settings.json';
const MB = 2 ** 20;

const skill = (keys, body = 'Body.\n') => `---\nname: big\ndescription: Does much.\n${keys}\n---\n${body}`;
const numbered = (length, item) => Array.from({ length }, (_, index) => item(index));
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const refused = (cause) => [expect.stringMatching(new RegExp(`^unreadable-file: .*${cause}`))];
const ALIASES = numbered(30, (n) => `k${n}: &k${n} [${Array(9).fill(n ? `*k${n - 1}` : 'x')}]`).join('\n');
const WILDCARDS = `${'*a'.repeat(40)}*b`;
const LONG_NAME = 'a'.repeat(100);

function findingsOf({ stdout, stderr }, path) {
  expect(stderr).toBe('');
  const { findings } = JSON.parse(stdout);
  const of = (wanted) =>
    findings.filter(({ file }) => file === wanted).map(({ rule, message }) => `${rule}: ${message}`);
  expect(of(WITNESS)).toEqual([expect.stringMatching(/^duplicate-key/)]);
  expect(findings.filter(({ rule }) => rule === 'rule-failed')).toEqual([]);
  return of(path);
}

const checked = (disk, path, options = {}) => findingsOf(disk.runWith(options, 'check', '--format', 'json'), path);

const REFUSED = [
  ['50 MB', 'CLAUDE.md', () => 'a'.repeat(50 * MB), 'larger than 10 MB'],
  ['binary', SKILL, () => Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff]), 'binary or UTF-16'],
  ['UTF-16', SETTINGS, () => Buffer.from('\uFEFF{}', 'utf16le'), 'binary or UTF-16'],
  ['a link to itself', 'CLAUDE.md', () => '-> CLAUDE.md', 'leads nowhere'],
  ['100,000 levels of JSON', SETTINGS, () => nested(100_000), 'nested more than 100 levels'],
  ['100,000 levels of YAML', SKILL, () => skill(`x:\n${'- '.repeat(100_000)}x`), 'nested more than 100 levels'],
  ['50,000 levels of brackets in YAML', SKILL, () => skill(`x: ${nested(50_000)}`), 'nested more than 100 levels'],
  ['50,000 levels of TOML', '.codex/config.toml', () => `x = ${nested(50_000)}`, 'nested more than 100 levels'],
  ['50,000 levels of JSON5', '.openclaw/openclaw.json', () => nested(50_000), 'nested more than 100 levels'],
  ['expanding aliases', SKILL, () => skill(ALIASES), 'aliases expand'],
  ['expanding aliases', '.opencode/agents/big.md', () => skill(ALIASES), 'aliases expand'],
  ['9 MB of frontmatter', SKILL, () => skill(`x: ${'a '.repeat(4.5 * MB)}`), 'longer than 256 KB'],
  [
    '9 MB of frontmatter',
    '.cursor/rules/big.mdc',
    () => skill(`globs: ${'a,'.repeat(4.5 * MB)}`),
    'longer than 256 KB',
  ],
  ['9 MB of settings', SETTINGS, () => `{"x":[${'0,'.repeat(4.5 * MB)}0]}`, 'longer than 2 MB'],
  ['9 MB of TOML', '.codex/config.toml', () => `x = "${'a'.repeat(9 * MB)}"`, 'longer than 256 KB'],
  ['9 MB of rules', '.codex/rules/big.rules', () => 'a,'.repeat(4.5 * MB), 'longer than 256 KB'],
  ['100,000 keys', '.gemini/settings.json', () => `{${numbered(100_000, (n) => `"k${n}":1`)}}`, '50,000 values'],
  ['100,000 imports', 'CLAUDE.md', () => numbered(100_000, (n) => `@a${n}.md\n`).join(''), 'markup characters'],
  ...[...'[`*@$'].map((mark) => [`9 MB of ${mark}`, SKILL, () => skill('', mark.repeat(9 * MB)), 'markup characters']),
];

describe('check refuses', () => {
  it.each(REFUSED)('%s in %s', (_, path, content, cause) => {
    expect(checked(onDisk({ ...BESIDE, [path]: content() }), path)).toEqual(refused(cause));
  });

  it('a named pipe, without opening it', () => {
    const disk = onDisk({ ...BESIDE, '.claude/CLAUDE.md': '@../CLAUDE.md\n' });
    execFileSync('mkfifo', [disk.path('CLAUDE.md'), disk.path('.gitignore')]);
    expect(checked(disk, 'CLAUDE.md')).toEqual(refused('not a regular file'));
  });

  // Root may read anything, so it becomes another user for these paths.
  const asNobody = `
    const fs = require('node:fs');
    for (const name of ['readdirSync', 'readFileSync', 'lstatSync']) {
      const real = fs[name];
      fs[name] = (path, ...rest) => {
        const drops = process.getuid() === 0 && String(path).includes('locked');
        if (drops) process.seteuid(65534);
        try { return real(path, ...rest); } finally { if (drops) process.seteuid(0); }
      };
    }`;

  it.each([
    ['a folder that cannot be listed', '.claude/skills/locked', 0o000, 'folder was not checked'],
    ['a folder that cannot be entered', '.claude/skills/locked', 0o444, 'folder was not checked'],
    ['a file that cannot be read', '.claude/skills/locked/SKILL.md', 0o000, 'permission denied'],
  ])('%s', (_, path, mode, cause) => {
    const disk = onDisk({ ...BESIDE, '.claude/skills/locked/SKILL.md': skill('') });
    chmodSync(disk.path('..'), 0o755);
    chmodSync(disk.path(path), mode);
    const run = disk.runWith({ preload: asNobody }, 'check', '--strict', '--format', 'json');
    chmodSync(disk.path(path), 0o755);
    expect(findingsOf(run, path)).toEqual(refused(cause));
    expect(run.status).toBe(1);
  });

  it('a file that vanishes as it is read', () => {
    const preload = `
      const fs = require('node:fs'), real = fs.readFileSync;
      fs.readFileSync = (path, ...rest) => {
        if (String(path).endsWith('SKILL.md')) fs.rmSync(path);
        return real(path, ...rest);
      };`;
    expect(checked(onDisk({ ...BESIDE, [SKILL]: skill('') }), SKILL, { preload })).toEqual(refused('no such file'));
  });
});

describe('check reads', () => {
  const DEAD_LINK = '\n\nSee [the style](style.md).\n';

  it.each([
    ['9 MB on one line', () => 'word '.repeat(1.8 * MB)],
    ['9 MB of spaces', () => `a${' '.repeat(9 * MB)}b`],
    ['9 MB of closing brackets', () => ']'.repeat(9 * MB)],
    ...['[', '[a](', '(', '` ', '*a ', '@', '$', '<a ', '> ', '- '].map((run) => [
      `a long run of ${run}`,
      () => `a\n\n${run.repeat(90_000)}a`,
    ]),
  ])('past %s', (_, body) => {
    expect(checked(onDisk({ ...BESIDE, [SKILL]: skill('', body() + DEAD_LINK) }), SKILL)).toContainEqual(
      expect.stringMatching(/^dead-link: .*"style.md"/),
    );
  });

  it.each([
    ['dead-link', SKILL, () => skill('', numbered(45_000, (n) => `- [a](a${n}.md)\n`).join(''))],
    ['duplicate-key', SETTINGS, () => `{${numbered(45_000, () => '"model":"opus"')}}`],
    [
      'redundant-rule',
      SETTINGS,
      () => JSON.stringify({ permissions: { allow: numbered(45_000, (n) => `Bash(task${n >> 1})`) } }),
    ],
  ])('a flood of %s, and says that it shows only the first', (rule, path, content) => {
    const findings = checked(onDisk({ ...BESIDE, [path]: content() }), path).filter((each) => each.startsWith(rule));
    expect(findings).toHaveLength(200);
    expect(findings.filter((each) => each.endsWith('than the 200 that are shown.'))).toHaveLength(1);
  });

  it.each([
    ['Web \xBB API.\n', 'info'],
    ['Caf\xE9.\n', 'warning'],
    ['---\npaths: a \xBB b\n---\nText.\n', 'warning'],
  ])('%j in Latin-1, as %s', (text, severity) => {
    const disk = onDisk({ '.claude/rules/a.md': Buffer.from(text, 'latin1') });
    const { findings } = JSON.parse(disk.runWith({}, 'check', '--format', 'json').stdout);
    expect(findings.find(({ rule }) => rule === 'unreadable-file').severity).toBe(severity);
  });

  it.each([
    ['Latin-1', Buffer.from('Café.\n', 'latin1'), refused('not saved as UTF-8')],
    ['a replacement character that the author wrote', 'Caf\uFFFD.\n', []],
    ['bare carriage returns', '# Notes\r\rText.\r', refused('carriage return alone')],
  ])('a file with %s', (_, content, expected) => {
    expect(checked(onDisk({ ...BESIDE, 'CLAUDE.md': content }), 'CLAUDE.md')).toEqual(expected);
  });

  it('links in loops, and each file once', () => {
    const disk = onDisk({
      ...BESIDE,
      '.claude/commands/up': '-> ..',
      '.claude/commands/here': '-> .',
      '.claude/rules/a': '-> b',
      '.claude/rules/b': '-> a',
    });
    expect(checked(disk, `.claude/commands/here/witness.md`)).toEqual([]);
    expect(disk.json('check').files).toBe(1);
  });

  it('a hook whose regular expression would backtrack for years', () => {
    const hooks = [{ type: 'command', command: 'true' }];
    const PreToolUse = [{ matcher: `^${'(.*)*'.repeat(20)}!$`, hooks }];
    expect(checked(onDisk({ ...BESIDE, [SETTINGS]: JSON.stringify({ hooks: { PreToolUse } }) }), SETTINGS)).toEqual([]);
  });

  it.each(['js', 'javascript'])('---%s frontmatter without running it', (language) => {
    const text = `---${language}\n{ name: require('fs').writeFileSync('ran', '') }\n---\nBody.\n`;
    const others = ['.opencode/agents/a.md', '.github/agents/a.agent.md', '.agents/skills/a/SKILL.md', 'a.claude.md'];
    const disk = onDisk({ ...BESIDE, [SKILL]: text, ...Object.fromEntries(others.map((path) => [path, text])) });
    expect(checked(disk, SKILL)).toContainEqual(expect.stringContaining(`lists this skill only as "---${language}"`));
    for (const from of ['claude-code', 'opencode'])
      expect(disk.run('convert', '--from', from, '--to', 'codex', '--dry-run').stderr).toBe('');
    expect(existsSync(disk.path('ran'))).toBe(false);
  });
});

it('loads each file of an import cycle once', () => {
  const names = numbered(30, (n) => `n${n}.md`);
  const imports = names.map((name) => `@${name}\n`).join('');
  const disk = onDisk({ ...BESIDE, 'CLAUDE.md': imports, ...Object.fromEntries(names.map((name) => [name, imports])) });
  expect(checked(disk, 'n1.md')).toContainEqual(expect.stringMatching(/^import-cycle/));
  const loaded = disk.json('context').loaded.map(({ file }) => file);
  expect(loaded.sort()).toEqual(['CLAUDE.md', ...names].sort());
});

it('matches rules and globs with many wildcards rightly', () => {
  const disk = onDisk({
    ...BESIDE,
    '.gitignore': `${WILDCARDS}\n${'a'.repeat(100_000)}\n`,
    '.agentwright.json': JSON.stringify({ ignore: [WILDCARDS] }),
    [SETTINGS]: JSON.stringify({ permissions: { deny: [`Bash(${WILDCARDS})`, `Read(${WILDCARDS})`] } }),
    '.claude/rules/many.md': `---\npaths: "${WILDCARDS}"\n---\nBody.\n`,
    [`${LONG_NAME}/CLAUDE.md`]: '@gone.md\n',
    [`${LONG_NAME}b/CLAUDE.md`]: '@gone.md\n',
  });
  expect([LONG_NAME, `${LONG_NAME}b`].map((folder) => checked(disk, `${folder}/CLAUDE.md`).length)).toEqual([1, 0]);
  const calls = [`Bash(${LONG_NAME})`, `Bash(${LONG_NAME}b)`, `Read(${LONG_NAME})`, `Read(${LONG_NAME}b)`];
  expect(calls.map((call) => disk.json('permit', call).decision)).toEqual(['ask', 'deny', 'allow', 'deny']);
  const loadsFor = (name) => {
    disk.write(`src/${name}`, '');
    return disk.json('context', `src/${name}`).loaded.map(({ file }) => file);
  };
  expect([loadsFor(LONG_NAME), loadsFor(`${LONG_NAME}b`)]).toEqual([[], ['.claude/rules/many.md']]);
});

describe('the other commands name a file that was refused', () => {
  const files = () => ({ ...BESIDE, 'CLAUDE.md': '@'.repeat(MB), [SETTINGS]: nested(1000) });

  it('context', () => {
    expect(onDisk(files()).json('context').skipped).toContainEqual(
      expect.objectContaining({ file: 'CLAUDE.md', reason: expect.stringContaining('markup characters') }),
    );
  });

  it('permit', () => {
    const { json } = onDisk(files());
    const doubt = expect.stringMatching(/settings\.json are not counted: it is nested more than 100 levels/);
    expect(json('permit', 'Bash(ls)')).toMatchObject({ parts: [{ doubt }], voidFiles: [] });
    expect(json('permit')).toMatchObject({ doubt });
  });

  it('convert', () => {
    const { losses } = onDisk(files()).json('convert', '--to', 'codex', '--dry-run');
    expect(losses).toContainEqual(expect.objectContaining({ file: SETTINGS, kind: 'unenforced' }));
    expect(losses).toContainEqual(expect.objectContaining({ file: 'CLAUDE.md', kind: 'dropped' }));
  });
});

describe('the language server', () => {
  it('answers in every file that is refused, and goes on checking the others', async () => {
    const server = await serve(BESIDE);
    for (const [, path, content] of REFUSED.filter(([name]) => !/link|50 MB|9 MB of .$/.test(name))) {
      server.write(path, content());
      await server.changed(path);
      await server.open(path);
      await server.expectRules(path, ['unreadable-file']);
      for (const method of ['completion', 'hover', 'documentSymbol', 'references'])
        await server.at(method, path, 3, 5, { context: { includeDeclaration: true } });
      await server.close(path);
    }
    await server.expectRules(WITNESS, ['duplicate-key']);
  }, 120_000);

  it('checks the text of a buffer whose file is a pipe, or too large to read', async () => {
    const server = await serve({ ...BESIDE, '.claude/CLAUDE.md': '' });
    execFileSync('mkfifo', [server.path('CLAUDE.md')]);
    truncateSync(server.path('.claude/CLAUDE.md'), 3 * 2 ** 30);
    for (const path of ['CLAUDE.md', '.claude/CLAUDE.md']) {
      await server.open(path, '@docs/gone.md\n');
      await server.expectRules(path, ['import-missing']);
    }
    await server.expectRules(WITNESS, ['duplicate-key']);
  });
});
