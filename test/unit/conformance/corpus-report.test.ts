import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { changeReport, sample } from '../../corpus/report.mjs';
import { onDisk } from '../../support/cli';

const RUN = fileURLToPath(new URL('../../corpus/run.mjs', import.meta.url));
function finding(line, more) {
  return {
    project: 'app',
    file: 'a.md',
    line,
    column: 1,
    severity: 'warning',
    rule: 'dead-link',
    message: 'Gone.',
    ...more,
  };
}

it('shows what a change adds and removes, but not a new wording', () => {
  const before = [finding(1), finding(2), finding(2), finding(3)];
  const after = [finding(1, { message: 'Missing.' }), finding(2), finding(3, { severity: 'info' })];
  expect(changeReport(before, after)).toEqual([
    'dead-link: +1 -2',
    '  + app/a.md:3:1 info dead-link: Gone.',
    '  - app/a.md:2:1 warning dead-link: Gone.',
    '  - app/a.md:3:1 warning dead-link: Gone.',
    '',
    '1 added, 2 removed.',
  ]);
});

it('draws by the seed, whatever the order', () => {
  const findings = Array.from({ length: 50 }, (_, line) => finding(line));
  const drawn = sample(findings, 10, 'a');
  expect(new Set(drawn).size).toBe(10);
  expect(sample([...findings].reverse(), 10, 'a')).toEqual(drawn);
  expect(sample(findings, 10, 'b')).not.toEqual(drawn);
});

it("counts a folder's findings without the user's files, and refuses what is no folder", () => {
  const { root, env } = onDisk({
    '.claude/agents/scout.md': 'Find files.\n',
    'CLAUDE.md': '@~/notes.md\n',
    '~/.claude/settings.json': '{',
  });
  const run = (...args) => spawnSync(process.execPath, [RUN, ...args], { env, encoding: 'utf8' });
  expect(run('--severity', 'error', root).stdout).toBe(
    'error: 1\n      1  missing-key (1 project)\nwarning: 0\ninfo: 0\n\nProjects: 1. Files: 2.\n',
  );
  expect(run(`${root}/absent`)).toMatchObject({ status: 2, stderr: expect.stringContaining('is not a folder') });
});
