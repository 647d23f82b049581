import { expect, it } from 'vitest';
import { check } from '../../support/project';
import { json } from '../convert/support';

it.each([
  ['git checkout .*', 0],
  ['git restore .*', 0],
  ['git push .*', 1],
])('denying %s draws %i findings', (command, count) => {
  expect(check({ '.claude/settings.json': json({ permissions: { deny: [`Bash(${command})`] } }) })).toHaveLength(count);
});
