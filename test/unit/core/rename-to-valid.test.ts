import { expect, it } from 'vitest';
import { check } from '../../support/project';

const plugin = (keys) => ({ '.claude-plugin/plugin.json': JSON.stringify({ name: 'kit', ...keys }) });
const hook = (keys) => ({
  '.claude/settings.json': JSON.stringify({
    hooks: {
      Stop: [
        {
          hooks: [
            { type: 'command', command: 'true' },
            { type: 'command', command: 'date', ...keys },
          ],
        },
      ],
    },
  }),
});

it.each([
  [plugin({ authors: [{ name: 'Team' }] }), []],
  [plugin({ authors: { name: 'Team' } }), ['Rename to "author"']],
  [hook({ timeuot: 'soon' }), []],
  [hook({ timeuot: 5 }), ['Rename to "timeout"']],
])('offers to rename a key only where its value can stand (%#)', (files, titles) => {
  const findings = check(files).filter(({ rule }) => rule === 'misspelt-key');
  expect(findings.map(({ fixes }) => fixes.map(({ title }) => title))).toEqual([titles]);
});
