import { expect, it } from 'vitest';
import { summariseContext } from '../../../server/src/core/features/context-summary';
import { projectOf, ROOT } from '../../support/project';

it('counts a listing only as far as its budget lets it be sent', () => {
  const entries = [{ path: `${ROOT}/a.md`, name: 'a', text: 'word '.repeat(200) }];
  const tokensWithin = (budget) => {
    const context = { loaded: [], onDemand: [], skipped: [], listings: [{ title: 'Skills', entries, budget }] };
    return summariseContext(projectOf({}), context).totals.listings;
  };
  expect([undefined, 2000, 500].map(tokensWithin)).toEqual([200, 200, 100]);
});
