import { describe, expect, it } from 'vitest';
import { found } from '../../support/severities';
import { json } from '../convert/support';

describe('openclaw.json in a project', () => {
  const tools = [{ name: 'lookup', command: 'node lookup.js' }];

  it("is left alone when it is a package's own manifest", () => {
    expect(found({ 'openclaw.json': json({ name: 'lookup', description: 'Looks up.', tools }) })).toEqual([]);
  });

  it.each([
    ['openclaw.json', { tools }],
    ['openclaw.json', { version: 1, gateway: {}, tools }],
    ['.openclaw/openclaw.json', { name: 'lookup', tools }],
  ])('is checked as a configuration at %s with %j', (path, config) => {
    expect(found({ [path]: json(config) })).toEqual([`error invalid-value ${path}`]);
  });
});
