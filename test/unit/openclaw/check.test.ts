import { describe, expect, it } from 'vitest';
import { complete } from '../../../server/src/core/features/completion';
import { hover } from '../../../server/src/core/features/hover';
import { check, projectOf, quickFixed, ROOT, withCursor } from '../../support/project';

const PATH = 'skills/notes/SKILL.md';
const skill = (keys, path = PATH) => ({
  [path]: `---\nname: notes\ndescription: Drafts notes.\n${keys}\n---\n\nWrite them.\n`,
});
const section = (keys) => skill(`metadata:\n  openclaw:\n    ${keys.replaceAll('\n', '\n    ')}`);
const found = (files) =>
  check(files).flatMap(({ severity, rule, text }) => (severity === 'info' ? [] : `${severity} ${rule} ${text}`));
const WORKSPACE = { 'SOUL.md': 'Be direct.\n', 'IDENTITY.md': '- **Name:** Scribe\n' };

describe('metadata', () => {
  it.each([
    'metadata:\n  openclaw:\n    os: linux, macos',
    'metadata:\n  clawdbot:\n    os: [macos]',
    'metadata: { "openclaw": { "os": ["macos"] } }',
    "metadata: {openclaw:{os:['macos'],emoji:'x',},}",
    'metadata:\n  {\n    "openclaw": { "os": ["macos"], },\n  }',
    'metadata: \'{"openclaw": {"os": ["macos"]}}\'',
    'metadata: "{\\"openclaw\\": {\\"os\\": [\\"macos\\"]}}"',
    'metadata: |\n  { openclaw: { // gate\n    os: ["macos"] } }',
  ])('is read, and fixed in place, as %j', (keys) => {
    expect(found(skill(keys))).toEqual(['warning openclaw-unknown-os macos']);
    expect(quickFixed(skill(keys), 'openclaw-unknown-os')).toEqual(skill(keys.replace('macos', 'darwin')));
  });

  it.each([
    ['requires: [gh]', 'invalid-value requires'],
    ['requires:\n  bin: [gh]', 'misspelt-key bin'],
    ['requires:\n  env:\n    TOKEN: required', 'invalid-value env'],
    ['always: "true"', 'invalid-value "true"'],
    ['install:\n  - { kind: go, module: "https://a.test/b" }', 'openclaw-dropped-installer https://a.test/b'],
    ['install:\n  - { kind: download, url: "https://a.test/b", sha256: abc }', 'openclaw-dropped-installer abc'],
    ['install:\n  - { kind: node, package: "a@^1" }', 'openclaw-dropped-installer a@^1'],
  ])('warns of %j', (keys, finding) => {
    expect(found(section(keys))).toEqual([`warning ${finding}`]);
  });

  it.each([
    'install:\n  - { type: Brew, cask: a }',
    'install:\n  - { kind: uv, package: "a[b]>=1" }',
    'requires:\n  bins: gh, jq',
  ])('accepts %j', (keys) => {
    expect(found(section(keys))).toEqual([]);
  });

  it('is lost on one line with bare strings, until it is written as JSON', () => {
    expect(quickFixed(skill('metadata: { openclaw: { os: [linux] } }'), 'openclaw-unreadable-metadata')).toEqual(
      skill('metadata: {"openclaw":{"os":["linux"]}}'),
    );
  });

  it('takes in a gate from the top level', () => {
    expect(quickFixed(skill('requires:\n  bins: [gh]'), 'openclaw-misplaced-metadata')).toEqual(
      section('requires:\n  bins:\n    - gh'),
    );
    expect(found(skill('metadata:\n  moltbot:\n    os: [linux]'))).toEqual([
      'warning openclaw-misplaced-metadata moltbot',
    ]);
  });
});

describe('a skill', () => {
  const withHeader = (header) => ({ [PATH]: `---\n${header}\nmetadata:\n  openclaw:\n    emoji: x\n---\nText.\n` });

  it.each([
    'description: Use when: asked',
    'description: [WIP] notes',
    'description: *Bold* notes',
    'description: null',
  ])('loads with %j', (header) => {
    expect(found(withHeader(header))).toEqual([]);
  });

  it.each([
    ['name: notes', 'missing-key'],
    ['description: " "', 'invalid-value'],
    ['description: a\ndescription: b', 'duplicate-key'],
    ['description: a\nhomepage: a: b', 'syntax-error'],
    ['description: Use when: asked\n  or told', 'syntax-error'],
  ])('is skipped with %j', (header, rule) => {
    expect(check(withHeader(header)).flatMap((each) => (each.severity === 'error' ? each.rule : []))).toEqual([rule]);
  });

  it.each([
    ['skills/a/b/c/d/e/notes/SKILL.md', []],
    ['skills/a/b/c/d/e/f/notes/SKILL.md', ['warning never-loaded ---']],
    ['skills/.new/notes/SKILL.md', ['warning never-loaded ---']],
    ['skills/.archive/notes/SKILL.md', []],
    ['skills/notes/skill.md', ['warning never-loaded ---']],
  ])('at %s draws %j', (path, findings) => {
    expect(found(skill('metadata:\n  openclaw:\n    emoji: x', path))).toEqual(findings);
  });
});

it.each([
  [section('emoji: x'), true],
  [WORKSPACE, true],
  [{ '.openclaw/openclaw.json': '{}' }, true],
  [{ 'SOUL.md': 'Be kind.\n', 'AGENTS.md': 'Test.\n', ...skill('license: MIT') }, false],
  [{ 'cron/jobs.json': '{ "jobs": [] }' }, false],
])('takes %j as proof of use: %s', (files, proves) => {
  expect(projectOf(files).provesUseOf('openclaw')).toBe(proves);
});

it('reads a skill whose lines end in carriage returns alone', () => {
  expect(found({ [PATH]: section('os: [macos]')[PATH].replaceAll('\n', '\r') })).toEqual([
    'warning openclaw-unknown-os macos',
  ]);
});

describe('jobs', () => {
  const job = (schedule) => ({ '.openclaw/cron/jobs.json': `[{ "name": "a", "schedule": ${schedule} }]` });

  it.each([
    [
      '{ "kind": "cron", "expr": "0 9 ‸* * 1-5", "tz": "Europe/Berlin" }',
      'At 09:00, Monday through Friday (Europe/Berlin)',
    ],
    ['{ "kind": "every", "everyMs": 54‸00000 }', 'Every 90 minutes'],
    ['{ "kind": "at", "at": "2030-01-‸02T08:00:00" }', 'Once, on Wed, 02 Jan 2030 08:00:00 UTC'],
  ])('say %s in words', (schedule, words) => {
    const { project, path, offset } = withCursor(job(schedule));
    expect(hover(project, path, offset).markdown.replaceAll('\\', '')).toContain(words);
  });

  it.each([
    ['{ "kind": "cron", "expr": "0 9 * *" }', '"0 9 * *"'],
    ['{ "kind": "cron", "expr": "0 9 30 2 *" }', '"0 9 30 2 *"'],
    ['{ "kind": "cron", "expr": "0 9 * * *", "tz": "Berlin" }', '"Berlin"'],
    ['{ "kind": "at", "at": "tomorrow" }', '"tomorrow"'],
  ])('never run with %s', (schedule, text) => {
    expect(found(job(schedule))).toEqual([`warning openclaw-invalid-schedule ${text}`]);
  });
});

describe('the configuration', () => {
  const config = (text) => ({ '.openclaw/openclaw.json': text });

  it('is JSON5, with exact places', () => {
    const text =
      "\uFEFF// a: b\r\n{\r\n\turl: 'it\\'s // not a comment', /* c */ n:0x10,\r\n\ttools:{deny:['web_fech',\"my_plugin\",'Bash',],profile:'code'},\r\n}\r\n";
    expect(found(config(text))).toEqual(['warning openclaw-misspelt-tool web_fech', "error invalid-value 'code'"]);
  });

  it('may take values from elsewhere', () => {
    expect(found(config('{ tools: { profile: "${PROFILE}", deny: { $include: "./deny.json5" } } }'))).toEqual([]);
  });

  it('points at a syntax error', () => {
    expect(check(config('{\n  tools: { profile: coding },\n}\n'))).toMatchObject([{ rule: 'syntax-error', line: 2 }]);
  });

  it('completes tools and groups', () => {
    const { project, path, offset } = withCursor(config('{ tools: { deny: ["‸"] } }'));
    expect(complete(project, path, offset).map(({ label }) => label)).toEqual(
      expect.arrayContaining(['exec', 'group:fs']),
    );
  });
});

it('tells what a workspace loads', () => {
  const project = projectOf({
    ...WORKSPACE,
    'AGENTS.md': 'Test.\n',
    'USER.md': 'x'.repeat(5000),
    'TOOLS.md': 'Use gh.\n',
    'memory/2030-01-02.md': 'Met Ana.\n',
    ...skill('license: MIT'),
    ...skill('license: MIT', '~/.openclaw/skills/notes/SKILL.md'),
    'skills/mac/SKILL.md': '---\ndescription: Mac.\nmetadata:\n  openclaw:\n    os: [darwin]\n---\n',
  });
  const { loaded, onDemand, skipped } = project.format('openclaw').context(project, { folder: ROOT });
  const names = (files) => files.map(({ path }) => project.display(path));
  expect(names(loaded)).toEqual(['AGENTS.md', 'SOUL.md', 'IDENTITY.md', 'USER.md']);
  expect(loaded[3].text).toHaveLength(4000);
  expect(names(onDemand)).toEqual(['memory/2030-01-02.md', PATH]);
  expect(names(skipped)).toEqual(['TOOLS.md', 'skills/mac/SKILL.md', '~/.openclaw/skills/notes/SKILL.md']);
});
