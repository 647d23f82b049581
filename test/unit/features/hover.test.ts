import { expect, it } from 'vitest';
import { hover } from '../../../server/src/core/features/hover';
import { withCursor } from '../../support/project';

it('blanks a credential in the preview of an imported file', () => {
  const { project, path, offset } = withCursor({
    'CLAUDE.md': '@docs/se‸tup.md\n',
    'docs/setup.md': 'Log in with DB_PASSWORD=r7Kq2mVx9LpW4zTn8BcY first.\n',
  });
  expect(hover(project, path, offset).markdown).toContain('Log in with DB_PASSWORD=*** first.');
});
