import { describe, expect, it } from 'vitest';
import { check, quickFixed } from '../../support/project';
import { found } from '../../support/severities';
import { json } from '../convert/support';

describe('OpenCode rules with the catch-all last', () => {
  const files = {
    'opencode.json': json({ permission: { edit: { 'out/**': 'deny', '**/out/**': 'deny', '*': 'allow' } } }),
  };

  it('names the catch-all as it is written, and reports no second fault', () => {
    const message = 'OpenCode never applies this deny or 1 other rule: the last match wins, and "*" below says allow.';
    expect(check(files).map((finding) => finding.message)).toEqual([message]);
  });

  it('mends all of them with one fix', () => {
    const [first] = check(files);
    expect(found(quickFixed(files, first.rule))).toEqual([]);
  });
});
