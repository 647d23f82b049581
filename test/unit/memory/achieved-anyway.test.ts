// Memory that loads otherwise than it says at no cost, each beside the nearest loss.
import { expect, it } from 'vitest';
import { severities } from '../../support/severities';
import { markdown } from '../convert/support';

it.each([
  ['**/*', 'info'],
  ['**/*.ts', 'warning'],
])('losing the limit "%s" is %s', (glob, severity) => {
  const scoped = (body) => markdown(`paths:\n  - "${glob}"`, body);
  const imported = { 'CLAUDE.md': '@.claude/rules/api.md\n', '.claude/rules/api.md': scoped('Validate.') };
  const importing = { '.claude/rules/api.md': scoped('@../../style.md'), 'style.md': 'Use tabs.\n' };
  expect(severities(imported, 'import-overrides-paths')).toEqual([severity]);
  expect(severities(importing, 'import-escapes-paths')).toEqual([severity]);
  expect(severities({ 'CLAUDE.md': scoped('Validate.') }, 'paths-ignored')).toEqual([severity]);
});

it('an AGENTS.md for the home folder is not hidden from the project', () => {
  const files = { 'CLAUDE.md': 'Run the tests.\n', 'files/AGENTS.md': 'Be brief.\n' };
  expect(severities(files, 'agents-md-hidden')).toEqual(['warning']);
  expect(severities({ ...files, 'files/.zshrc': '' }, 'agents-md-hidden')).toEqual([]);
});
