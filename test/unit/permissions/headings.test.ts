import { describe, expect, it } from 'vitest';
import { fixed } from '../../support/project';
import { found } from '../../support/severities';
import { json } from '../convert/support';

describe('a heading in a list of permission rules', () => {
  const listing = (...deny) => ({ '.claude/settings.json': json({ permissions: { deny } }) });

  it.each(['// Network (all of it) ==', '//Network tools', '# Network', '=== Network ===', '--- Network'])(
    'is no rule: %s',
    (heading) => {
      expect(found(listing(heading, 'WebFetch', heading))).toEqual([]);
    },
  );

  it('is not confused with a path that lacks its tool', () => {
    expect(found(listing('//etc/shadow'))).toHaveLength(1);
  });

  it('outlives the removal of the rule below it', () => {
    expect(fixed(listing('WebFetch', '# Again', 'WebFetch'))).toEqual(listing('WebFetch', '# Again'));
  });
});
