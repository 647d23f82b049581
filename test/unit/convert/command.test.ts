import { existsSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { onDisk } from '../../support/cli';
import { markdown } from './support';

const SKILL = { '.claude/skills/notes/SKILL.md': markdown('description: Takes notes.\nmodel: haiku') };
const MANUAL = { '.claude/skills/deploy/SKILL.md': markdown('description: Deploys.\ndisable-model-invocation: true') };
const OUTPUT = '.agents/skills/notes/SKILL.md';
const TO = ['convert', '--to', 'agent-skills'];

describe('agentwright convert', () => {
  it('copies bytes and modes, lists each loss, and changes nothing the second time', () => {
    const bytes = Buffer.from([0, 255, 13, 10]);
    const disk = onDisk({ ...SKILL, '.claude/skills/notes/run.sh': 'exit 0', '.claude/skills/notes/a/b.png': bytes });
    expect(disk.json(...TO)).toMatchObject({
      written: [OUTPUT, '.agents/skills/notes/a/b.png', '.agents/skills/notes/run.sh'],
      losses: [{ file: '.claude/skills/notes/SKILL.md', line: 3, kind: 'dropped' }],
    });
    expect(readFileSync(disk.path('.agents/skills/notes/a/b.png'))).toEqual(bytes);
    expect(statSync(disk.path('.agents/skills/notes/run.sh')).mode & 0o777).toBe(0o755);
    expect(disk.json(...TO).written).toEqual([]);
  });

  it('writes nothing with --dry-run or --check, and --check fails on drift', () => {
    const disk = onDisk(SKILL);
    expect(disk.json(...TO, '--dry-run').written).toEqual([OUTPUT]);
    expect(disk.run(...TO, '--check').status).toBe(1);
    expect(existsSync(disk.path('.agents'))).toBe(false);
    disk.run(...TO);
    expect(disk.run(...TO, '--check').status).toBe(0);
  });

  it('writes nothing at all while one file differs, unless forced', () => {
    const disk = onDisk({
      ...SKILL,
      '.claude/skills/more/SKILL.md': markdown('description: More.'),
      [OUTPUT]: 'Mine.',
    });
    expect(disk.run(...TO)).toMatchObject({ status: 1, stdout: expect.stringContaining(`${OUTPUT}  Needs --force`) });
    expect([disk.read(OUTPUT), existsSync(disk.path('.agents/skills/more'))]).toEqual(['Mine.', false]);
    expect(disk.run(...TO, '--force').status).toBe(0);
    expect(disk.read(OUTPUT)).toContain('Takes notes.');
  });

  it('withholds a widening until it is accepted by name or as a whole', () => {
    const disk = onDisk(MANUAL);
    expect(disk.json(...TO)).toMatchObject({
      written: [],
      losses: [{ kind: 'withheld', line: 3, widening: 'skill:deploy' }],
    });
    expect(disk.run(...TO, '--accept', 'other')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"skill:deploy"'),
    });
    for (const flags of [['--accept', 'deploy'], ['--accept-wider']]) {
      expect(disk.json(...TO, '--dry-run', ...flags)).toMatchObject({
        written: ['.agents/skills/deploy/SKILL.md'],
        losses: [{ kind: 'widened' }],
      });
    }
  });

  it('converts one skill from the home folder into --out, without what it links to elsewhere', () => {
    const disk = onDisk({
      '~/.claude/skills/notes/SKILL.md': markdown('description: N.'),
      '~/.claude/skills/notes/key': '-> ../../../key',
      '~/key': 'x',
    });
    expect(disk.json(...TO, disk.path('~/.claude/skills/notes'), '--out', 'new/place')).toMatchObject({
      written: [`new/place/${OUTPUT}`],
      losses: [{ file: '~/.claude/skills/notes/key', kind: 'dropped' }],
    });
  });

  it('leaves a skill that a link already shows to the target', () => {
    const disk = onDisk({ ...SKILL, '.agents/skills': '-> ../.claude/skills' });
    expect(disk.json(...TO, '--force')).toMatchObject({
      written: [],
      inPlace: [{ file: '.claude/skills/notes/SKILL.md' }],
    });
  });

  it('refuses to write through a link that leaves the project', () => {
    const disk = onDisk({ ...SKILL, '~/elsewhere/a': '', '.agents': '-> ../home/elsewhere' });
    expect(disk.run(...TO)).toMatchObject({ status: 2, stderr: expect.stringContaining('lies outside') });
    expect(existsSync(disk.path('~/elsewhere/skills'))).toBe(false);
  });

  it.each([
    [['--to', 'nothing'], 'cannot convert to "nothing"'],
    [['--to', 'agent-skills', 'missing'], 'missing does not exist'],
    [['--to', 'agent-skills', 'src'], 'No agent files were found in src'],
  ])('exits 2 for %j', (args, message) => {
    expect(onDisk({ ...SKILL, 'src/a.ts': '' }).run('convert', ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
