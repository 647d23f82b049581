import { expect, it } from 'vitest';
import { check } from '../../support/project';

it('says that memory over 4 MiB is not loaded, counting bytes', () => {
  const messages = (text) =>
    check({ 'CLAUDE.md': text })
      .filter(({ rule }) => rule === 'never-loaded')
      .map(({ message }) => message);
  expect(messages(`# Words\n${'語'.repeat(1_400_000)}`)).toEqual([
    'Claude Code never loads this file: it is larger than 4 MiB.',
  ]);
  expect(messages(`# Words\n${'a'.repeat(1_400_000)}`)).toEqual([]);
});
