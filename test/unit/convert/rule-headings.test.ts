import { expect, it } from 'vitest';
import { convertAway, json } from './support';

const SETTINGS = '.claude/settings.json';

it('reports no lost deny for a heading in the list', () => {
  const losing = (...deny) => convertAway({ [SETTINGS]: json({ permissions: { deny } }) }, 'opencode').losses;
  const messages = (...deny) => losing(...deny).map(({ message }) => message);
  expect(messages('# Network', 'WebFetch')).toEqual(messages('WebFetch'));
});
