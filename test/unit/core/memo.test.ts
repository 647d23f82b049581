import { expect, it } from 'vitest';
import { Memo } from '../../../server/src/core/project/memo';

it("expires a summary's readers only when its value changes", () => {
  const expired = [];
  const memo = new Memo((key) => expired.push(key));
  let names = ['a', 'b'];
  const first = () =>
    memo.summary('first:', () => {
      memo.track('names:');
      return names[0];
    });
  const change = (next) => {
    names = next;
    memo.expire('names:');
    memo.verify();
  };
  expect(memo.get('reader:', first)).toBe('a');
  change(['a', 'c']);
  expect(expired).toEqual([]);
  change(['c']);
  expect(expired).toEqual(['reader:']);
  expect(memo.get('reader:', first)).toBe('c');
});
