import { expect, it } from 'vitest';
import { check, quickFixed } from '../../support/project';

it('spells out invisible text and leaves flags alone', () => {
  const files = {
    'CLAUDE.md': 'Go \u{1f3f4}\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}.\u{e0048}\u{e0069}\n',
  };
  expect(check(files).map(({ message }) => message)).toEqual([
    'The model is sent invisible characters here that spell "Hi".',
  ]);
  expect(check(quickFixed(files, 'hidden-text'))).toEqual([]);
});
