import { expect, it } from 'vitest';
import { severities } from '../../support/severities';

it.each([
  [50_000, 'info'],
  [21_000, 'warning'],
])('a long file, where settings in the project allow %i characters, gets %s', (bootstrapMaxChars, severity) => {
  const files = {
    'workspace/SOUL.md': 'Be direct.\n'.repeat(2500),
    'workspace/IDENTITY.md': '- Name: Scribe\n',
    'setup/base.json': JSON.stringify({ agents: { defaults: { bootstrapMaxChars } } }),
  };
  expect(severities(files, 'openclaw-truncated-file')).toEqual([severity]);
});
