import { describe, expect, it } from 'vitest';
import { check, quickFixed, rulesOf } from '../../support/project';

const RULE = 'frontmatter-not-read';
const KEYS = 'name: scout\ndescription: Finds files.\n';
const BLOCK = `---\n${KEYS}---\n`;

describe.each([
  '.claude/agents/scout.md',
  '.gemini/agents/scout.md',
  '.github/agents/scout.agent.md',
  '.opencode/agents/scout.md',
  '.codex/skills/scout/SKILL.md',
])('frontmatter that is not read in %s', (path) => {
  describe.each(['\n', '\r\n'])('with the line end %j', (lineEnd) => {
    it.each([
      ['after a blank line', `\n${BLOCK}Search.\n`, `${BLOCK}Search.\n`],
      ['after a space', ` ${BLOCK}Search.\n`, `${BLOCK}Search.\n`],
      ['under a title', `# Scout\n\n${BLOCK}Search.\n`, `${BLOCK}# Scout\n\nSearch.\n`],
      ['under a comment, at the very end', `<!-- Draft -->\n${BLOCK.trimEnd()}`, `${BLOCK}<!-- Draft -->\n`],
      ['between longer lines', `----\n${KEYS}----\nSearch.\n`, `${BLOCK}Search.\n`],
      ['never closed', `---\n${KEYS}Search.\n`, `${BLOCK}Search.\n`],
      ['closed by two dashes', `---\n${KEYS}--\nSearch.\n`, `${BLOCK}Search.\n`],
    ])('is mended %s', (_, text, mended) => {
      const files = { [path]: text.replaceAll('\n', lineEnd) };
      expect(check(files)).toMatchObject([{ rule: RULE, severity: 'error', line: 1 }]);
      expect(quickFixed(files, RULE)[path]).toBe(mended.replaceAll('\n', lineEnd));
    });
  });
});

it.each([
  ['a rule under a title', '# Release\n\n---\n\nnote: ask first.\n\n---\n'],
  ['a rule above a sentence', '\n---\nNote: ask first.\n---\n'],
  ['an example after prose', 'Write this:\n\n---\ndescription: Ships.\n---\n'],
])('takes %s for no frontmatter', (_, text) => {
  expect(rulesOf({ '.claude/commands/ship.md': text, '.opencode/commands/ship.md': text })).toEqual([]);
});

it("keeps a task's #! line first", () => {
  const files = { 'review.claude.md': '#!/usr/bin/env md\n\n---\nmodel: opus\n---\nReview.\n' };
  expect(quickFixed(files, RULE)['review.claude.md']).toBe('#!/usr/bin/env md\n---\nmodel: opus\n---\nReview.\n');
});
