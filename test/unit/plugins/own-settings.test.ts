import { expect, it } from 'vitest';
import { severities } from '../../support/severities';

it("warns once of the keys under a plugin's settings", () => {
  const manifest = JSON.stringify({ name: 'kit', settings: { _note: '', retries: 2, verbose: true } });
  expect(severities({ '.claude-plugin/plugin.json': manifest }, 'unknown-key')).toEqual(['info', 'warning', 'info']);
});
