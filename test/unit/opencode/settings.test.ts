import { expect, it } from 'vitest';
import { markdown, verdicts } from '../skills/files';

it.each([
  [{ default_agent: 'scout' }, ['warning opencode-unusable-default-agent']],
  [{ default_agent: 'Build' }, ['warning opencode-unusable-default-agent']],
  [{ default_agent: 'explore', agent: { explore: { mode: 'primary' } } }, []],
  [{ default_agent: 'from-a-plugin' }, []],
  [{ formatter: { style: { command: 'style --write' } } }, ['error invalid-value']],
  [{ provider: { acme: { options: { apiKey: 'r7Kq2mVx9LpW4zTn8BcY' } } } }, ['warning literal-secret']],
  [{ provider: { acme: { options: { apiKey: '{env:ACME_KEY}' } } }, lsp: { go: { disabled: true } } }, []],
])("judges OpenCode's %j", (data, expected) => {
  const scout = markdown('description: Finds files.\nmode: subagent');
  expect(verdicts({ 'opencode.json': JSON.stringify(data), '.opencode/agents/scout.md': scout })).toEqual(expected);
});
