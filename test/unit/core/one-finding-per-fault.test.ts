import { expect, it } from 'vitest';
import { check } from '../../support/project';
import { severities } from '../../support/severities';
import { json, markdown } from '../convert/support';

it('blames the retired key, not the file that it names', () => {
  const files = {
    '.gemini/settings.json': json({ contextFileName: '.gemini/GEMINI.md' }),
    '.gemini/GEMINI.md': 'Hi.\n',
  };
  expect(check(files).map(({ rule }) => rule)).toEqual(['misspelt-key']);
});

it("blames a manifest's invalid path, not the commands that it means", () => {
  const plugin = (commands) => ({
    '.claude-plugin/plugin.json': json({ name: 'kit', commands }),
    'commands/plan.md': markdown('description: Plans.'),
  });
  expect(severities(plugin('${CLAUDE_PLUGIN_ROOT}/commands'), 'invalid-value')).toEqual(['error']);
  expect(severities(plugin('${CLAUDE_PLUGIN_ROOT}/commands'), 'never-loaded')).toEqual([]);
  expect(severities(plugin('./prompts'), 'never-loaded')).toEqual(['warning']);
});
