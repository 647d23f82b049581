import { expect, it } from 'vitest';
import { onDisk } from '../support/cli';

const AGENT = '.claude/agents/scout.md';
const GOOD = '---\nname: scout\ndescription: Finds files.\n---\n\nSearch.\n';
const ERROR = '---\nname: scout\n---\n\nSearch.\n';
const WARNING = GOOD.replace('\n---', '\nallowed-tools: Read\n---');

it.each([
  [GOOD, [], 0],
  [ERROR, [], 1],
  [WARNING, [], 0],
  [WARNING, ['--strict'], 1],
  [GOOD, ['missing-folder'], 2],
  [GOOD, ['--format', 'xml'], 2],
])('exits as the contract says (%#)', (text, args, status) => {
  expect(onDisk({ [AGENT]: text }).run('check', ...args).status).toBe(status);
});

it('prints the JSON of the contract', () => {
  const finding = {
    file: AGENT,
    line: 4,
    column: 1,
    endLine: 4,
    endColumn: 14,
    severity: 'warning',
    rule: 'misspelt-key',
    fixable: false,
  };
  expect(onDisk({ [AGENT]: WARNING }).json('check')).toMatchObject({ files: 1, findings: [finding] });
});

it('frames the text, and keeps control characters off the terminal', () => {
  const { stdout } = onDisk({ [AGENT]: WARNING.replace('Read', 'Read # \u001b[2J') }).run('check');
  expect(stdout).toContain('   4 | allowed-tools: Read # \uFFFD[2J\n     | ^^^^^^^^^^^^^\n');
});

it('keeps a file name from breaking out of a GitHub annotation', () => {
  const { stdout } = onDisk({ '.claude/agents/a,b::\n::c.md': ERROR }).run('check', '--format', 'github');
  expect(stdout).toMatch(/^::error file=\.claude\/agents\/a%2Cb%3A%3A%0A%3A%3Ac\.md,line=1,.*title=missing-key::/);
});

it('prints SARIF with the rule and an encoded path', () => {
  const [run] = JSON.parse(onDisk({ '.claude/agents/a b.md': ERROR }).run('check', '--format', 'sarif').stdout).runs;
  expect(run.tool.driver.rules.map(({ id }) => id)).toEqual(['missing-key']);
  expect(run.results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('.claude/agents/a%20b.md');
});

it("reports only on the paths given, the user's folder included", () => {
  const disk = onDisk({ [`a/${AGENT}`]: ERROR, [`b/${AGENT}`]: ERROR, [`~/${AGENT}`]: ERROR });
  const files = (...paths) => disk.json('check', ...paths).findings.map(({ file }) => file);
  expect(files()).toEqual([`a/${AGENT}`, `b/${AGENT}`]);
  expect(files('b')).toEqual([`b/${AGENT}`]);
  expect(files(disk.path('~/.claude'))).toEqual([`~/${AGENT}`]);
});

it('skips ignored folders and dependencies, but not an ignored agent folder', () => {
  const files = {
    '.gitignore': 'out/\n.claude\n',
    [AGENT]: ERROR,
    [`out/${AGENT}`]: ERROR,
    [`node_modules/x/${AGENT}`]: ERROR,
  };
  expect(
    onDisk(files)
      .json('check')
      .findings.map(({ file }) => file),
  ).toEqual([AGENT]);
});

it('takes severities by glob, and extra places', () => {
  const config = {
    rules: { 'missing-key': { '**': 'info', drafts: 'off' } },
    files: { 'claude-code/subagent': ['team/*.md'] },
  };
  const disk = onDisk({ '.agentwright.json': JSON.stringify(config), 'team/a.md': ERROR, [`drafts/${AGENT}`]: ERROR });
  expect(disk.json('check').findings.map(({ file, severity }) => [file, severity])).toEqual([['team/a.md', 'info']]);
});

it('refuses to run on a configuration that it cannot read', () => {
  const { status, stderr } = onDisk({ '.agentwright.json': '{ "ignore": ' }).run('check');
  expect([status, stderr]).toEqual([2, expect.stringContaining('.agentwright.json cannot be read')]);
});

it('fixes in place and keeps the byte-order mark and line ends', () => {
  const disk = onDisk({ [AGENT]: `\uFEFF${GOOD.replace('name: scout\n', '$&$&').replaceAll('\n', '\r\n')}` });
  expect(disk.json('check', '--fix')).toMatchObject({ fixed: 1, findings: [] });
  expect(disk.read(AGENT)).toBe(`\uFEFF${GOOD.replaceAll('\n', '\r\n')}`);
});

it('explains a rule, and names the one that was meant', () => {
  const disk = onDisk({});
  expect(disk.run('rules', 'missing-key').stdout).toMatch(/^# missing-key\n/);
  expect(disk.run('rules', 'missing-kye').stderr).toContain('Did you mean missing-key?');
});
