import { expect, it } from 'vitest';
import { parseShell } from '../../../server/src/core/syntax/shell';

it('finds commands in lists, pipes and substitutions', () => {
  const { commands } = parseShell(`A=1 make "a b" 2>&1 | tee $(date) && echo 'x; y'`);
  expect(
    commands.map(({ words, joinedBy, inside }) => [joinedBy, inside.length, ...words.map(({ value }) => value)]),
  ).toEqual([
    [undefined, 0, 'make', 'a b'],
    ['|', 0, 'tee', '$(date)'],
    [undefined, 1, 'date'],
    ['&&', 0, 'echo', 'x; y'],
  ]);
});

it('tells quoted variables from bare ones, and skips single quotes', () => {
  const text = `"$A"/x \${B:-y} '$C'`;
  const found = parseShell(text).variables.map(({ nameRange, isQuoted }) => [
    text.slice(nameRange.start, nameRange.end),
    isQuoted,
  ]);
  expect(found).toEqual([
    ['A', true],
    ['B', false],
  ]);
});

it('reports broken and very deep text without throwing', () => {
  expect(parseShell('echo "a').problems).not.toEqual([]);
  expect(parseShell(`${'$('.repeat(5000)}a${')'.repeat(5000)}`).problems).not.toEqual([]);
});
