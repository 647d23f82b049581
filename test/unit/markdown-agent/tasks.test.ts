import { describe, expect, it } from 'vitest';
import { assistants } from '../../../server/src/core/formats/markdown-agent/assistants';
import { absolute, check, projectOf, quickFixed, rulesOf, withCursor } from '../../support/project';

const [assistant, configAssistant] = assistants;
const TASK = 'review.claude.md';
const task = (keys, body = 'Review.') => `---\n${keys}\n---\n${body}\n`;
const source = {
  'src/user.ts': 'export interface User {\n}\nexport default function make() {}\n',
  'guide.md': 'Be brief.\n',
};
const short = (files) => check(files).map(({ rule, severity }) => `${severity} ${rule.replace('markdown-agent-', '')}`);

it.each([
  ['review.i.codex.md', 'Review.\n', true],
  ['review.aider.md', task('_interactive: true'), true],
  ['flows/review.md', task('engine: claude'), true],
  ['review.sh.md', '#!/usr/bin/env mdflow\nReview.\n', true],
  ['review.md', task('_inputs: {}'), true],
  ['review.md', task('model: opus'), false],
  ['notes.v2.md', task('title: Notes'), false],
  ['setup.code.md', task('title: Setup'), false],
  ['README.codex.md', task('title: Codex'), false],
  ['docs/flows/login.md', task('title: Login\nengine: mermaid'), false],
  ['.github/workflows/triage.md', task('engine: claude'), false],
])('%s is a task: %#', (path, text, isTask) => {
  const readings = projectOf({ [path]: text }).readings(absolute(path));
  expect(readings.some(({ kind }) => kind.id === 'markdown-agent/task')).toBe(isTask);
});

describe('the lens', () => {
  const lens = (files) => {
    const [file] = projectOf(files).agentFiles(absolute(Object.keys(files)[0]));
    return assistant.lenses(file).map(({ title }) => title);
  };

  it('shows both programs when nothing tells them apart', () => {
    expect(lens({ [TASK]: task('allowed-tools: Read, Bash(git *)') })).toEqual([
      `mdflow: claude --print --safe-mode --no-session-persistence --allowed-tools=Read '--allowed-tools=Bash(git *)' "$PROMPT"`,
      `ma: claude --print --allowed-tools 'Read, Bash(git *)' "$PROMPT"`,
    ]);
  });

  it.each([
    ['t.i.copilot.md', '_isolated: false', 'mdflow: copilot --silent --interactive'],
    [
      't.gemini.md',
      '_i:\nmax_tokens: 5\n_env: {}',
      'mdflow: gemini --extensions none --max-output-tokens 5 --prompt-interactive',
    ],
    [
      't.codex.md',
      '_env: {}\nconfig: a=1',
      'mdflow: codex exec --ignore-user-config --ephemeral --config project_doc_max_bytes=0 --config a=1',
    ],
    ['t.claude.md', `_isolated: false\nprint: false\np: "it's $(x)"`, `mdflow: claude -p 'it'\\''s $(x)'`],
    [
      't.claude.md',
      '_isolated: false\n_append-system-prompt: [a, b]',
      `mdflow: claude --print --append-system-prompt $'a\\n\\nb'`,
    ],
    ['t.aider.md', 'args: [who]\nenv: { A: b }\n$1: message', 'ma: aider --message'],
  ])('%s with %j', (path, keys, line) => expect(lens({ [path]: task(keys) })).toEqual([`${line} "$PROMPT"`]));

  it("lays the task over the project's config, and that over the user's", () => {
    const files = {
      'flows/review.md': task('model: c'),
      '.mdflow.yaml': 'engine: droid\ncommands:\n  droid: { model: b, auto: low }\n',
      '~/.mdflow/config.yaml': 'commands:\n  droid: { auto: high, cwd: src }\n',
    };
    expect(lens(files)).toEqual(['mdflow: droid exec --auto low --cwd src --model c "$PROMPT"']);
  });

  it('leaves out a config with one bad key', () => {
    const files = { 't.droid.md': 'Go.\n', '.mdflow.yaml': 'model: a\ncommands:\n  droid: { auto: low }\n' };
    expect(lens(files)).toEqual(['mdflow: droid exec "$PROMPT"']);
    expect(short(files)).toEqual(['error unknown-key']);
  });
});

describe('keys', () => {
  it.each([
    ['_env: [a]', ['error invalid-value']],
    ['_inputs:\n  _a: { type: select, options: [x], default: x }', []],
    ['_inputs:\n  _a: { type: select }', ['error missing-key']],
    ['_inputs:\n  a: { type: text }', ['error unknown-key']],
    ['_inputs: [_a]', ['warning ineffective-key']],
    ['_interactve: true', ['warning ineffective-key']],
    ['_dry-run: true', ['warning misspelt-key']],
    ['engine: codex', ['warning ineffective-key']],
    ['_isolated: true\n$who: me', ['warning ineffective-key']],
    ['_isolated: true\nargs: [who]', ['warning mangled-flag']],
    ['verbose: no', ['warning mangled-flag']],
    ['model: "{{ _1 }}"', ['warning mangled-flag']],
    ['since: 2026-01-02', ['warning mangled-flag']],
    ['anything: goes\nmaxTurns: 3\nagent: x', []],
    ['description: "a\nb"\nadd-dir: [\na,\n]', []],
    ['- a', ['error invalid-value']],
  ])('%j draws %j', (keys, findings) => expect(short({ [TASK]: task(keys) })).toEqual(findings));

  it('notices frontmatter that is not closed', () => {
    expect(rulesOf({ [TASK]: '---\nmodel: opus\nReview.\n' })).toEqual(['frontmatter-not-read']);
  });

  it('knows that only the first config in a folder is read', () => {
    expect(check({ 'mdflow.config.yaml': 'engine: pi\n', '.mdflow.json': '{}' })).toMatchObject([
      { file: '.mdflow.json', rule: 'never-loaded' },
    ]);
  });
});

describe('imports', () => {
  const files = (body) => ({ [`flows/${TASK}`]: task('_isolated: true', body), ...source });

  it.each([
    ['@../src/user.ts#User @../src/user.ts:1-2 @../src/*.ts @https://docs.example/a @git:diff', []],
    ['    @./gone.md\n\n`@./gone.md` @a.md', []],
    ['<!-- @./gone.md -->', ['error broken-import']],
    ['@../src/user.ts#make', ['error broken-import']],
    ['@~/notes.md', ['error broken-import']],
    ['@../src/user.ts:9-12', ['warning empty-import']],
  ])('%j draws %j', (body, findings) => expect(short(files(body))).toEqual(findings));

  it.each([
    ['(see @../guide.md)', '(see @../guide.md )'],
    ['@./src/user.ts#User', '@../src/user.ts#User'],
    ['@../src/user.ts:2', '@../src/user.ts:2-2'],
    ['@../src/user.ts#user', '@../src/user.ts#User'],
    ['@../src', '@../src/**/*'],
    ['Use @/components/x here', 'Use `@/components/x` here'],
  ])('%j becomes %j', (body, cure) =>
    expect(quickFixed(files(body), 'markdown-agent-broken-import')).toEqual(files(cure)),
  );

  it('follows imported files, each from its own folder', () => {
    const [finding] = check({
      [TASK]: task('model: opus', '@./docs/a.md'),
      'docs/a.md': '@./b.md\n',
      'docs/b.md': 'Text.\n@./a.md\n',
    });
    expect(finding.message).toBe('mdflow stops at this import: at docs/b.md:2, docs/a.md ends up importing itself.');
  });

  it('refers to the path without its suffix', () => {
    const [file] = projectOf(files('@../src/user.ts#User')).agentFiles(absolute(`flows/${TASK}`));
    const [{ range, target }] = file.references;
    expect([file.text.slice(range.start, range.end), target]).toEqual(['../src/user.ts', absolute('src/user.ts')]);
  });
});

describe('Liquid', () => {
  it.each([
    ['_a: b', '{{ _a | q }} {{ _1 }} {{ _stdin }}', []],
    ['args: [who]\n$what: x', '{{ who }} {{ what }}', []],
    ['_a: b', '{% include "../../secret" %}', []],
    ['_a: b', '{% loop %}', ['error invalid-liquid', '{% loop %}']],
    ['_a: b', 'Text\n  {{ _a | upcas }}', ['warning invalid-liquid', 'upcas']],
    ['_a: b', '{{ _a | upcase | case }}', ['warning invalid-liquid', 'case']],
    ['_a: b', '{% if _a %}{{ _a | one }}{% elsif _a | two %}{% endif %}', ['warning invalid-liquid', 'one']],
    ['_a: b', '{% for x in _a %}{% assign y = x | upcas %}{% endfor %}', ['warning invalid-liquid', 'upcas']],
    ['_a: b', '{% liquid\n  echo _a | upcas\n%}', ['warning invalid-liquid', 'upcas']],
    ['_a: b', '{% if _a == "call stack" %}', ['error invalid-liquid', '{% if _a == "call stack" %}']],
    ['model: opus', '```\nkey: ${{ secrets.A }}\n```', ['warning unset-variable', '{{ secrets.A }}']],
    ['_a: ""', '{{ _a | default: "x" }}', ['warning unset-variable', '_a']],
    ['_loud: false', '{% if _loud %}!{% endif %}', ['warning unset-variable', '_loud']],
    ['_topic: x', 'Größe {{ _topik }}', ['warning unset-variable', '_topik']],
    ['model: opus', '{{ _topic }}', ['info unset-variable', '_topic']],
  ])('%j with %j draws %j', (keys, body, expected) => {
    for (const text of [task(keys, body), `\uFEFF${task(keys, body).replaceAll('\n', '\r\n')}`]) {
      expect([...short({ [TASK]: text }), ...check({ [TASK]: text }).map((finding) => finding.text)]).toEqual(expected);
    }
  });

  it('mends the unknown filter, and not a known one that holds its name', () => {
    const [{ range }] = check({ [TASK]: task('_a: b', '{{ _a | strip_html | strip_htm }}') });
    expect(range.start).toBe(task('_a: b', '{{ _a | strip_html | strip_htm }}').lastIndexOf('strip_htm'));
  });

  it.each([
    ['{% if _a %}', 'warning'],
    ['{% if _a %}{% for x in _a %}', 'warning'],
    ['{% comment %}', 'warning'],
    ['{% endif %}', 'warning'],
    ['{% else %}', 'warning'],
    ['{% for _a %}', 'error'],
    ['{% if _a %}{% else %}{% else %}{% endif %}', 'error'],
    ['{% loop %}', 'error'],
    ['{{ _a', 'error'],
  ])('beside an import, which may hold half a block, %j is a(n) %s', (body, severity) => {
    const files = { [TASK]: task('_a: b', `@./part.md\n\n${body}`), 'part.md': 'Text.\n' };
    expect(short(files)).toEqual([`${severity} invalid-liquid`]);
  });

  it('says nothing of a template that is nested too deeply to parse', () => {
    expect(short({ [TASK]: task('_a: b', '{%if _a%}'.repeat(3000)) })).not.toContain('error invalid-liquid');
  });
});

describe('in the editor', () => {
  const labels = (files, { complete } = assistant) => {
    const { file, offset } = withCursor({ ...files, ...source });
    return complete(file, offset).map(({ label }) => label);
  };

  it("offers the engine's own flags and their values", () => {
    expect(labels({ 't.codex.md': task('model: a\n‸') })).toEqual(expect.arrayContaining(['sandbox', 'profile']));
    expect(labels({ 't.codex.md': task('model: a\n‸') })).not.toContain('model');
    expect(labels({ 't.codex.md': task('sandbox: ‸') })).toEqual([
      'read-only',
      'workspace-write',
      'danger-full-access',
    ]);
    expect(labels({ '.mdflow.yaml': 'commands:\n  gemini:\n    ‸\n' }, configAssistant)).toContain('approval-mode');
  });

  it('offers paths, symbols, variables and filters', () => {
    expect(labels({ [TASK]: '@./src/‸' })).toEqual(['user.ts']);
    expect(labels({ [TASK]: '@./src/user.ts#‸' })).toEqual(['User']);
    expect(labels({ [TASK]: 'mail me@‸' })).toEqual([]);
    expect(labels({ [TASK]: task('_topic: a', '{{ ‸ }}') })).toEqual(['_topic', '_1', '_2', '_args', '_stdin']);
    expect(labels({ [TASK]: '{{ _1 | ‸' })).toContain('shell_escape');
  });

  it.each([
    [task('add-‸dir: [a, b]'), '`--add-dir=a --add-dir=b`'],
    [task('_topic: speed', '{{ _to‸pic }}'), 'By default `speed`'],
    ['@./src/*.‸ts', '`src/user.ts`'],
    ['```sh\n#!/bin/sh\nl‸s\n```', '**runs** this block'],
  ])('explains %j', (text, words) => {
    const { file, offset } = withCursor({ [TASK]: text, ...source });
    expect(assistant.hover(file, offset).markdown).toContain(words);
  });
});
