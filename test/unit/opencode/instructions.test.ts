import { expect, it } from 'vitest';
import { check } from '../../support/project';
import { json } from '../convert/support';

const findings = (files, id) => check(files).filter(({ rule }) => rule === id);

it('says that OpenCode takes no sentences as instructions', () => {
  const instructions = ['Never push to the main branch.', 'Always run the tests first.'];
  const found = findings({ 'opencode.json': json({ instructions }) }, 'opencode-missing-file');
  expect(found.map(({ severity }) => severity)).toEqual(['warning', 'warning']);
  expect(found[0].message).toContain('"instructions" lists files');
});
