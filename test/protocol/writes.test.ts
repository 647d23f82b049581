// `--fix` and `convert` through the built CLI, on files and disks that go wrong.
import { chmodSync, linkSync, lstatSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { onDisk, snapshot } from '../support/cli';

const faulty = (name, body = 'Body.\n') => `---\ndescription: Does ${name}.\nmodel: opus\nmodel: opus\n---\n${body}`;
const mended = (name, body) => faulty(name, body).replace('model: opus\n', '');
const [A, B] = ['.claude/commands/a.md', '.claude/commands/b.md'];
const SERVERS = JSON.stringify({ mcpServers: { docs: { command: 'docs-server' } } });
const CONVERT = ['convert', '--from', 'claude-code', '--to', 'codex', '--force'];
const CONFIG = '.codex/config.toml';
const latin1 = (text) => Buffer.from(text, 'latin1');

/** Each command, with a project in which it changes two files that exist; `target` is one of them. */
const COMMANDS = [
  { args: ['check', '--fix'], target: B, files: { [A]: faulty('a'), [B]: faulty('b', 'Café.\n'.repeat(2000)) } },
  {
    args: CONVERT,
    target: CONFIG,
    files: {
      'CLAUDE.md': 'Use tabs.\n',
      'AGENTS.md': 'Out of date.\n',
      '.mcp.json': SERVERS,
      [CONFIG]: `${'# Café.\n'.repeat(2000)}model = "gpt-5"\n`,
    },
  },
];

function expectRefusal(disk, run, cause) {
  const before = [snapshot(disk.root), snapshot(disk.home)];
  const { status, stderr } = run();
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(cause) });
  expect([snapshot(disk.root), snapshot(disk.home)]).toEqual(before);
}

/** Code for the CLI's process that runs `action` before the nth call of an fs function. */
const beforeCall = (name, nth, action) => `
  const fs = require('node:fs'), real = fs.${name};
  let calls = 0;
  fs.${name} = (...args) => { if (++calls === ${nth}) { ${action}; } return real(...args); };`;

describe.each(COMMANDS)('$args.0', ({ args, target, files }) => {
  const refuses = (disk, cause, options = {}) => expectRefusal(disk, () => disk.runWith(options, ...args), cause);

  it('refuses a file that is not UTF-8', () => {
    refuses(onDisk({ ...files, [target]: latin1(files[target]) }), /Nothing was written: .* not UTF-8/);
  });

  it('refuses a read-only file', () => {
    const disk = onDisk(files);
    chmodSync(disk.path(target), 0o444);
    refuses(disk, /Nothing was written: .* read-only/);
  });

  it('refuses a hard link', () => {
    const disk = onDisk(files);
    linkSync(disk.path(target), disk.path('~/twin'));
    refuses(disk, /Nothing was written: .* hard link/);
  });

  const linkTo = (path) => `-> ${'../'.repeat(target.split('/').length - 1)}${path}`;

  it('refuses a link that leaves the project', () => {
    refuses(
      onDisk({ ...files, [target]: linkTo('../home/real'), '~/real': files[target] }),
      /Nothing was written: .* outside/,
    );
  });

  it('writes behind a link within the project, and keeps every other line', () => {
    const disk = onDisk({ ...files, [target]: linkTo('real'), real: files[target] });
    expect(disk.run(...args).status).toBe(0);
    expect(lstatSync(disk.path(target)).isSymbolicLink()).toBe(true);
    expect(disk.read('real')).not.toBe(files[target]);
    expect(disk.read('real').split('Café.\n')).toHaveLength(2001);
  });

  it('leaves nothing half written when there is no room', () => {
    refuses(onDisk(files), /Nothing was written: EFBIG/, { fileBlocks: 4 });
  });

  it('keeps what another program has written meanwhile', () => {
    const disk = onDisk(files);
    const before = snapshot(disk.root);
    const preload = beforeCall('fsyncSync', 1, `fs.appendFileSync(${JSON.stringify(disk.path(target))}, '# Theirs.')`);
    const last = { ...before, [target]: `${before[target]}# Theirs.` };
    const { stderr } = disk.runWith({ preload }, ...args);
    expect(stderr).toMatch(/Nothing was written: .* has changed/);
    expect(snapshot(disk.root)).toEqual(last);
  });

  const finished = () => {
    const disk = onDisk(files);
    disk.run(...args);
    return snapshot(disk.root);
  };

  it('finishes the change when it is interrupted', () => {
    const disk = onDisk(files);
    const { signal } = disk.runWith(
      { preload: beforeCall('renameSync', 2, `process.kill(process.pid, 'SIGINT')`) },
      ...args,
    );
    expect(signal).toBe('SIGINT');
    expect(snapshot(disk.root)).toEqual(finished());
  });

  it.each([
    ['fsyncSync', 1],
    ['renameSync', 2],
  ])('leaves each file old or new when it is killed in %s, and a second run finishes', (name, nth) => {
    const disk = onDisk(files);
    const [before, after] = [snapshot(disk.root), finished()];
    const { signal } = disk.runWith(
      { preload: beforeCall(name, nth, `process.kill(process.pid, 'SIGKILL')`) },
      ...args,
    );
    expect(signal).toBe('SIGKILL');
    const killed = snapshot(disk.root);
    for (const path of Object.keys(files)) expect([before[path], after[path]]).toContain(killed[path]);
    disk.run(...args);
    expect(snapshot(disk.root)).toMatchObject(after);
  });
});

it('--fix keeps the mode, the byte-order mark and the line ends', () => {
  const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const disk = onDisk({ [A]: saved(faulty('a')) });
  chmodSync(disk.path(A), 0o640);
  expect(disk.json('check', '--fix').fixed).toBe(1);
  expect([disk.read(A), lstatSync(disk.path(A)).mode & 0o777]).toEqual([saved(mended('a')), 0o640]);
});

it('convert does not add to an imported file that is not UTF-8', () => {
  const disk = onDisk({ 'CLAUDE.md': '@AGENTS.md\n\nUse tabs.\n', 'AGENTS.md': latin1('Café.\n') });
  expectRefusal(disk, () => disk.run(...CONVERT), /Nothing was written: AGENTS.md .* not UTF-8/);
});

it('convert copies bundled files byte for byte, whatever they hold', () => {
  const bundled = {
    'logo.png': Buffer.from([0x89, 0, 0xff]),
    'notes.md': latin1('Café'),
    'rows.csv': 'a\n'.repeat(200_000),
  };
  const disk = onDisk({
    '.claude/skills/notes/SKILL.md': '---\nname: notes\ndescription: Writes notes.\n---\nBody.\n',
  });
  for (const [name, content] of Object.entries(bundled)) disk.write(`.claude/skills/notes/data/${name}`, content);
  expect(disk.run(...CONVERT).status).toBe(0);
  expect(snapshot(disk.path('.agents/skills/notes/data'))).toEqual(snapshot(disk.path('.claude/skills/notes/data')));
});
