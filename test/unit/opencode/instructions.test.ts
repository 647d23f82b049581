import { expect, it } from 'vitest';
import { findings } from '../../support/severities';
import { json } from '../convert/support';

it('says that OpenCode takes no sentences as instructions', () => {
  const instructions = ['Never push to the main branch.', 'Always run the tests first.'];
  const found = findings({ 'opencode.json': json({ instructions }) }, 'opencode-missing-file');
  expect(found.map(({ severity }) => severity)).toEqual(['warning', 'warning']);
  expect(found[0].message).toContain('"instructions" lists files');
});
