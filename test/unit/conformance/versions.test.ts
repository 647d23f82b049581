import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formats, runtimes } from '../../../server/src/core/formats';
import { allRules } from '../../../server/src/core/rules';
import { PINNED } from '../../conformance/pinned.mjs';

const read = (name) => readFileSync(name, 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`);

const rules = allRules(formats);
const schemas = filesIn('schemas', '.json').map((name) => [name, JSON.parse(read(name))['x-source']]);
const rows = read('docs/runtimes.md')
  .split('\n')
  .filter((line) => line.startsWith('| `'))
  .map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );

describe.each(Object.entries(PINNED))('%s', (id, { name, version }) => {
  const otherVersionsIn = ([place, text]) =>
    [...text.matchAll(new RegExp(`${name} (\\d+(?:\\.\\d+)+)`, 'g'))]
      .filter((match) => match[1] !== version)
      .map((match) => `${place}: ${match[0]}`);

  it('is named at no other version by a rule, a schema or its page', () => {
    const page = `docs/formats/${id}.md`;
    const texts = [...rules.map((rule) => [rule.id, rule.evidence.source]), ...schemas, [page, read(page)]];
    expect(texts.flatMap(otherVersionsIn)).toEqual([]);
  });

  it('is named by each of its schemas that was run', () => {
    const own = schemas.filter(([file, source]) => file.startsWith(`schemas/${id}/`) && !source.endsWith('not run'));
    expect(own.filter(([, source]) => !source.includes(`${name} ${version}`))).toEqual([]);
  });

  it('has that version in the table of runtimes', () => {
    expect(rows.find(([cell]) => cell === `\`${id}\``)?.slice(1, 3)).toEqual([name, version]);
  });
});

it('lists every runtime in the table', () => {
  expect(rows.map(([cell]) => cell)).toEqual(runtimes.map(({ id }) => `\`${id}\``));
});

it('gives every observation a version', () => {
  const observed = rules.filter(({ evidence }) => evidence.basis === 'observed');
  expect(observed.filter(({ evidence }) => !/\d\.\d|runtimes\.md/.test(evidence.source)).map(({ id }) => id)).toEqual(
    [],
  );
});

it('takes no error from the schema of a program that was not run', () => {
  const unobserved = schemas.filter(([, source]) => /not run$|^[\w-]+'s documentation$/.test(source));
  expect(unobserved.length).toBeGreaterThan(0);
  expect(unobserved.filter(([file]) => /"severity":\s*"error"/.test(read(file)))).toEqual([]);
  const ids = unobserved.map(([file]) => file.slice('schemas/'.length, -'.json'.length));
  const kinds = formats.flatMap((format) => format.kinds).filter(({ schema }) => ids.includes(schema));
  const isError = (kind) => [kind.onSyntaxError, kind.onDuplicateKey].some((outcome) => outcome?.severity === 'error');
  expect(kinds.filter(isError).map(({ id }) => id)).toEqual([]);
});
