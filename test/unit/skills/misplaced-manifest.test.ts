import { expect, it } from 'vitest';
import { quickFixed } from '../../support/project';
import { marketplace, verdicts } from './files';

it('finds a manifest outside .claude-plugin', () => {
  const files = {
    '.claude-plugin/marketplace.json': marketplace({ name: 'kit', source: './kit' }),
    'kit/plugin.json': '{ "name": "kit" }',
  };
  expect(verdicts(files)).toEqual(['info never-loaded']);
  expect(verdicts(quickFixed(files, 'never-loaded'))).toEqual([]);
});
