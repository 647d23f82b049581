import fs from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { applyChange } from '../../../server/src/host/writer';
import { onDisk, snapshot } from '../../support/cli';

afterEach(() => vi.restoreAllMocks());

const FILES = { 'a.md': 'one\n', 'old.md': 'old\n', 'skill/SKILL.md': 'two\n', 'gone.md': 'gone\n', '~/x.md': 'x\n' };

function setUp(files = {}) {
  const disk = onDisk({ ...FILES, ...files });
  const prepend = (name) => ({ path: disk.path(name), range: { start: 0, end: 0 }, text: '# ' });
  const apply = (edited, ...operations) =>
    applyChange(
      {
        edits: edited.map(prepend),
        operations: operations.map((each) => ({
          ...each,
          path: disk.path(each.path),
          to: each.to && disk.path(each.to),
        })),
      },
      { destinations: [disk.root], originalOf: (path) => originals.get(fs.realpathSync(path)) },
    );
  const originals = new Map(Object.entries(FILES).map(([name, text]) => [disk.path(name), text]));
  const everything = () =>
    apply(
      ['a.md', 'skill/SKILL.md'],
      { type: 'write', path: 'new/deep/b.sh', content: 'b\n', mode: 0o755 },
      { type: 'write', path: 'c.md', content: 'c\n' },
      { type: 'write', path: 'old.md', content: 'new\n', replace: true },
      { type: 'move', path: 'skill', to: 'skills/renamed' },
      { type: 'delete', path: 'gone.md' },
      { type: 'link', path: 'links/a.md', target: '../a.md' },
    );
  const expectRefusal = (action, message) => {
    const before = [snapshot(disk.root), snapshot(disk.home)];
    expect(action).toThrow(message);
    vi.restoreAllMocks();
    expect([snapshot(disk.root), snapshot(disk.home)]).toEqual(before);
  };
  return { ...disk, apply, everything, expectRefusal };
}

/** Runs `instead` in place of some calls of an fs function; it gets the real call. */
function intercept(name, isChosen, instead) {
  const real = fs[name];
  let calls = 0;
  return vi
    .spyOn(fs, name)
    .mockImplementation((...args) => (isChosen(++calls) ? instead(() => real(...args)) : real(...args)));
}

function diskFull() {
  throw new Error('ENOSPC: no space left on device');
}

it('applies every kind of operation, and leaves no scratch file even in a folder that moved', () => {
  const { root, everything, path } = setUp();
  fs.chmodSync(path('a.md'), 0o600);
  everything();
  expect(snapshot(root)).toEqual({
    '.git': 'folder',
    'a.md': '600 # one\n',
    'c.md': '644 c\n',
    links: 'folder',
    'links/a.md': '-> ../a.md',
    new: 'folder',
    'new/deep': 'folder',
    'new/deep/b.sh': '755 b\n',
    'old.md': '644 new\n',
    skills: 'folder',
    'skills/renamed': 'folder',
    'skills/renamed/SKILL.md': '644 # two\n',
  });
});

it.runIf(process.getuid?.() === 0)('keeps the owner when root edits a file', () => {
  const { apply, path } = setUp();
  fs.chownSync(path('a.md'), 1234, 5678);
  apply(['a.md']);
  expect(fs.statSync(path('a.md'))).toMatchObject({ uid: 1234, gid: 5678 });
});

describe('a failure', () => {
  it.each(['openSync', 'writeFileSync', 'fchmodSync', 'fsyncSync', 'mkdirSync', 'renameSync', 'symlinkSync'])(
    'of any call of %s leaves the disk as it was',
    (name) => {
      const trial = setUp();
      const spy = vi.spyOn(fs, name);
      trial.everything();
      const calls = spy.mock.calls.length;
      vi.restoreAllMocks();
      expect(calls).toBeGreaterThan(0);
      for (let failing = 1; failing <= calls; failing++) {
        const { everything, expectRefusal } = setUp();
        expectRefusal(() => {
          intercept(name, (call) => call === failing, diskFull);
          everything();
        }, 'Nothing was written: ENOSPC');
      }
    },
  );

  it('is taken back without writing a byte, as on a full disk', () => {
    const { everything, expectRefusal } = setUp();
    expectRefusal(() => {
      vi.spyOn(fs, 'symlinkSync').mockImplementation(() => {
        vi.spyOn(fs, 'writeFileSync').mockImplementation(diskFull);
        diskFull();
      });
      everything();
    }, 'Nothing was written');
  });

  it('that cannot be taken back says so, and keeps the earlier contents', () => {
    const { root, everything } = setUp();
    intercept('renameSync', (call) => call > 2, diskFull);
    expect(everything).toThrow('could not be taken back');
    expect(Object.values(snapshot(root))).toEqual(expect.arrayContaining(['644 one\n', '644 two\n', '644 old\n']));
  });
});

describe('another program', () => {
  it('has changed a file since it was read', () => {
    const { apply, expectRefusal } = setUp({ 'a.md': 'newer\n', 'old.md': 'newer\n' });
    expectRefusal(() => apply(['a.md']), 'has changed');
    expectRefusal(() => apply([], { type: 'write', path: 'old.md', content: '', replace: true }), 'has changed');
  });

  it.each(['skill/SKILL.md', 'old.md', 'c.md'])('writes %s while the change applies', (name) => {
    const { everything, path, read } = setUp();
    intercept(
      'renameSync',
      (call) => call === 1,
      (rename) => {
        rename();
        fs.writeFileSync(path(name), 'theirs\n');
      },
    );
    expect(everything).toThrow(/^Nothing was written: .* has changed/);
    expect([read(name), read('a.md')]).toEqual(['theirs\n', 'one\n']);
  });

  it('makes a folder that the change is about to add', () => {
    const { everything, path, read } = setUp();
    intercept(
      'mkdirSync',
      (call) => call === 1,
      (mkdir) => {
        mkdir();
        fs.mkdirSync(path('new/deep'), { recursive: true });
        fs.writeFileSync(path('new/deep/b.sh'), 'theirs\n');
      },
    );
    expect(everything).toThrow(/^Nothing was written: .* has changed/);
    expect([read('new/deep/b.sh'), read('a.md')]).toEqual(['theirs\n', 'one\n']);
  });
});

it('builds one new folder under two names, and a link in it', () => {
  const { apply, read } = setUp({ alias: '-> skill' });
  apply(
    [],
    { type: 'link', path: 'skill/new/c.md', target: 'a.md' },
    { type: 'write', path: 'skill/new/a.md', content: 'a\n' },
    { type: 'write', path: 'alias/new/b.md', content: 'b\n' },
  );
  expect(['a.md', 'b.md', 'c.md'].map((name) => read(`skill/new/${name}`))).toEqual(['a\n', 'b\n', 'a\n']);
});

describe('links', () => {
  it('edits the file behind a link, and keeps the link', () => {
    const { root, apply } = setUp({ 'link.md': '-> a.md' });
    apply(['link.md']);
    expect(snapshot(root)).toMatchObject({ 'link.md': '-> a.md', 'a.md': '644 # one\n' });
  });

  it.each([
    ['an edit', ['out.md'], []],
    ['a new file', [], [{ type: 'write', path: 'out/new/y.md', content: '' }]],
    ['a replaced file', [], [{ type: 'write', path: 'out.md', content: '', replace: true }]],
    ['a move out', [], [{ type: 'move', path: 'a.md', to: 'out/a.md' }]],
    ['a move in', [], [{ type: 'move', path: 'out/x.md', to: 'x.md' }]],
    ['a deletion', [], [{ type: 'delete', path: 'out/x.md' }]],
    ['a link', [], [{ type: 'link', path: 'l', target: 'out/x.md' }]],
    [
      'a move through a link that has just moved',
      [],
      [
        { type: 'move', path: 'out', to: 'out2' },
        { type: 'move', path: 'a.md', to: 'out2/a.md' },
      ],
    ],
  ])('does not let %s leave the destination', (_, edited, operations) => {
    const { apply, expectRefusal } = setUp({ out: '-> ../home', 'out.md': '-> ../home/x.md' });
    expectRefusal(() => apply(edited, ...operations), 'lies outside');
  });

  it('does not write through a link that leads nowhere', () => {
    const { apply, expectRefusal } = setUp({ 'b.md': '-> ../home/b.md' });
    expectRefusal(() => apply([], { type: 'write', path: 'b.md', content: '', replace: true }), 'leads nowhere');
  });

  it('deletes a link, and not what it points to', () => {
    const { apply, path, read } = setUp({ out: '-> ../home' });
    apply([], { type: 'delete', path: 'out' });
    expect([fs.existsSync(path('out')), read('~/x.md')]).toEqual([false, 'x\n']);
  });

  it('neither parts hard links nor moves one onto the other', () => {
    const { apply, path, expectRefusal } = setUp();
    fs.linkSync(path('a.md'), path('b.md'));
    expectRefusal(() => apply(['a.md']), 'hard link');
    expectRefusal(() => apply([], { type: 'move', path: 'a.md', to: 'b.md' }), 'exists already');
  });
});
