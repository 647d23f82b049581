import { describe, expect, it } from 'vitest';
import { formats } from '../../server/src/core/formats';
import { allRules, rulesById } from '../../server/src/core/rules';
import { applied, check, fixed, rulesOf } from '../support/project';

const rules = allRules(formats);
const RANK = ['info', 'warning', 'error'];
const withCrlf = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, path.endsWith('.sh') ? text : text.replaceAll('\n', '\r\n')]),
  );

describe('rule ids', () => {
  const shared = [...rulesById(formats)].filter(([, variants]) => variants.length > 1);

  it('are shared only by the checks for one fault', () => {
    expect(shared.map(([id]) => id)).toEqual([
      'literal-secret',
      'mcp-unexpanded-variable',
      'missing-hook-script',
      'missing-wrapper',
      'overridden-rule',
      'plugin-path-not-loaded',
      'shadowed-name',
    ]);
  });

  it.each(shared)('%s has one severity, and one check for a kind of file', (_, variants) => {
    expect(new Set(variants.map(({ severity }) => severity)).size).toBe(1);
    const checksFor = (kind) =>
      variants.filter(({ kinds }) => (typeof kinds === 'function' ? kinds(kind) : kinds.includes(kind.id)));
    expect(formats.flatMap(({ kinds }) => kinds).filter((kind) => checksFor(kind).length > 1)).toEqual([]);
  });
});

describe.each(rules)('$id', (rule) => {
  const { wrong, right } = rule.examples;
  const own = (files) => check(files).filter((finding) => finding.rule === rule.id);

  it('reports the wrong example, within its severity', () => {
    expect(rulesOf(wrong)).toContain(rule.id);
    expect(rulesOf(wrong)).not.toContain('rule-failed');
    for (const { severity } of own(wrong))
      expect(RANK.indexOf(severity)).toBeLessThanOrEqual(RANK.indexOf(rule.severity));
  });

  it('finds nothing serious in the right example', () => {
    expect(check(right).filter((finding) => finding.severity !== 'info' || finding.rule === rule.id)).toEqual([]);
  });

  it('reports the same lines with CRLF', () => {
    expect(own(withCrlf(wrong)).map(({ line }) => line)).toEqual(own(wrong).map(({ line }) => line));
  });

  it('offers fixes that remove a finding, and that settle', () => {
    for (const { change } of own(wrong).flatMap(({ fixes }) => fixes ?? [])) {
      expect(own(applied(wrong, change)).length).toBeLessThan(own(wrong).length);
    }
    expect(fixed(fixed(wrong))).toEqual(fixed(wrong));
  });

  it('rests an error on an observation or a specification', () => {
    expect(rule.severity === 'error' && rule.evidence.basis === 'documented').toBe(false);
  });
});
