// From 500 files on, the command line parses frontmatter in a second thread.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { expect, it } from 'vitest';
import { onDisk } from '../support/cli';
import { check } from '../support/project';

const HEADERS = [
  'description: Finds.\nmaxTurns: .inf',
  'description: Use when: asked\ntols: Read',
  'description: &text Finds.\ncolor: *text',
  'description: "Finds --- all."',
  'description: [unclosed',
  `description: ${'['.repeat(400)}`,
];
const saved = [
  (text) => text,
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => `\uFEFF${text}`,
  (text) => `\n${text}`,
  () => 'Plain.\n',
];
const files = Object.fromEntries(
  Array.from({ length: 510 }, (_, at) => [
    `.claude/agents/a${at}.md`,
    saved[at % saved.length](`---\nname: a${at}\n${HEADERS[at % HEADERS.length]}\n---\n\nSearch.\n`),
  ]),
);
const essentials = (findings) => findings.map(({ file, line, severity, message }) => [file, line, severity, message]);

it.each([
  ['works', ''],
  ['dies', 'process.exit(1);'],
])('finds what a single thread finds when the second one %s', (_, fate) => {
  const { runWith, path } = onDisk(files);
  const preload = `if (!require('node:worker_threads').isMainThread) { require('node:fs').writeFileSync('started', ''); ${fate} }`;
  const { stdout, stderr } = runWith({ preload }, 'check', '--format', 'json');
  const expected = essentials(check(files));
  expect(expected.length).toBeGreaterThan(500);
  expect([essentials(JSON.parse(stdout).findings), stderr]).toEqual([expected, '']);
  expect(existsSync(path('started'))).toBe(availableParallelism() > 1);
});
