import { expect, it } from 'vitest';
import { check } from '../../support/project';

const TEXT = '# Notes\n\nThe build goes \0\0 from left to right.\n\nRead @docs/missing.md first.\n';
const rules = (text) => check({ 'CLAUDE.md': text }).map(({ rule }) => rule);

it('checks text with a few stray NULs', () => {
  expect(rules(TEXT)).toEqual(['import-missing']);
});

it.each(['# Notes\n', '# 笔记和说明\n\n先阅读文档，再修改代码。\n'])('refuses %j in UTF-16', (text) => {
  expect(rules(Buffer.from(text, 'utf16le').toString())).toEqual(['unreadable-file']);
});
