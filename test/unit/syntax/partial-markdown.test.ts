import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Document } from '../../../server/src/core/syntax/document';
import { markdownTree, nodesAround, whereInMarkdown } from '../../../server/src/core/syntax/markdown';
import { span } from '../../../server/src/core/text';

const PIECES = [
  ...['@', '@', '@', 'word ', '`', '```', '    ', '\t', '\n', '\n', '\n\n', '\r\n', '> ', '- ', '1. ', '# ', '*'],
  ...['[a](', ')', '[a]: ', '<!--', '-->', '<div>', '\n===\n', '| a | b |\n|---|---|\n', '|', '\\'],
];

test('a partial parse finds the same nodes around each candidate as a whole one', () => {
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      const document = new Document(text);
      const names = (tree, offset) => nodesAround(tree, offset).map(({ name }) => name);
      const candidates = [...text.matchAll(/@/g)].map(({ index }) => ({ range: span(index) }));
      const found = [];
      whereInMarkdown(document, 0, candidates, (tree, offset) => found.push(names(tree, offset)) > 0);
      expect(found).toEqual(candidates.map(({ range }) => names(markdownTree(document, 0), range.start)));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
