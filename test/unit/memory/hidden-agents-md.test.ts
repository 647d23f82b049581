import { expect, it } from 'vitest';
import { severities } from '../../support/severities';

it.each([
  [3, 'warning'],
  [30, 'info'],
])('rates an AGENTS.md beside a CLAUDE.md of %i lines as %s', (length, severity) => {
  const guide = Array.from({ length }, (_, index) => `- Step ${index}.\n`).join('');
  expect(severities({ 'CLAUDE.md': guide, 'AGENTS.md': 'Review strictly.\n' }, 'agents-md-hidden')).toEqual([severity]);
});

it.each([
  ['Open `specs/AGENTS.md` before you plan.\n', []],
  ['Run the tests.\n', ['warning']],
])("reports a subfolder's AGENTS.md unless CLAUDE.md names it: %j", (guide, expected) => {
  expect(severities({ 'CLAUDE.md': guide, 'specs/AGENTS.md': 'Number each spec.\n' }, 'agents-md-hidden')).toEqual(
    expected,
  );
});
