// One test for each thing that a runtime is known to do, judged as the case files are: by line and severity, not by rule.
import { expect, it } from 'vitest';
import { check } from './project';

export const json = (value) => `${JSON.stringify(value, undefined, 2)}\n`;
export const page = (keys, body = 'Do the work.') => `---\n${keys}\n---\n\n${body}\n`;

const shown = ({ severity, rule, file, line }) => `${severity} ${rule} ${file}:${line}`;
const serious = (files) => check(files).filter(({ severity }) => severity !== 'info');

/** A warning or error covers the first line that holds `text` in the first file; without `text`, any line of it. */
export function flags(about, files, text) {
  it(`flags ${about}`, () => {
    const [path, content] = Object.entries(files)[0];
    if (text !== undefined) expect(content).toContain(text);
    const line = content.slice(0, content.indexOf(text)).split('\n').length;
    const covers = (each) => each.line <= line && line < each.line + each.text.split('\n').length;
    const findings = serious(files);
    const hit = findings.some((each) => each.file === path && (text === undefined || covers(each)));
    expect(hit, `${path}:${line}, among [${check(files).map(shown)}]`).toBe(true);
  });
}

export function accepts(about, files) {
  it(`accepts ${about}`, () => expect(serious(files), serious(files).map(shown).join()).toEqual([]));
}

export function tolerates(about, files) {
  const errors = () => check(files).filter(({ severity }) => severity === 'error');
  it(`finds no error in ${about}`, () => expect(errors(), errors().map(shown).join()).toEqual([]));
}

/** Files that differ in one line, which is also the test's name and the line to flag. */
export function lines(title, filesWith, { flagged = [], accepted = [], tolerated = [] }) {
  const about = (line) => `${title} ${JSON.stringify(line).slice(0, 110)}`;
  for (const entry of flagged) {
    const [line, text = line.split('\n').at(-1)] = [entry].flat();
    flags(about(line), filesWith(line), text);
  }
  for (const line of accepted) accepts(about(line), filesWith(line));
  for (const line of tolerated) tolerates(about(line), filesWith(line));
}

/** Files of many kinds, for a text under test to refer to. */
export const TARGETS = Object.fromEntries(
  [
    'docs/a.md',
    'docs/b.md',
    'a.md',
    'a b.md',
    'a.json',
    'a.mdx',
    'a.jsonc',
    'main.tf',
    'logo.png',
    '.env.example',
    '文档.md',
    '(app)/a.md',
    '__init__.py',
    'src/a.ts',
    'A.MD',
    'package.json',
    'notes.markdown',
    'a.pdf',
    'go.mod',
    'src/api/b.ts',
  ].map((path) => [path, 'Text.\n']),
);
