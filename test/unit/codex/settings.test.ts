import { expect, it } from 'vitest';
import { convertAway } from '../convert/support';
import { verdicts } from '../skills/files';

const settings = (data) => ({ '.claude/settings.json': JSON.stringify(data) });
const hook = (event, handler) => settings({ hooks: { [event]: [{ hooks: [handler] }] } });
const command = { type: 'command', command: 'true' };

it.each([
  ['web_search = "indexed"\n[history]\nmax_bytes = 1', []],
  ['model_verbosity = "terse"', ['warning invalid-value']],
  ['approval_policy = { granular = { sandbox_approval = true, rules = true } }', ['error missing-key']],
  ['[features]\nundo = "yes"', ['error invalid-value']],
  ['default_permissions = ":workspaces"', ['warning codex-broken-profile']],
  ['default_permissions = "a"\npermissions.a.extends = "b"', ['warning codex-broken-profile']],
  [
    'default_permissions = "a"\npermissions.a.extends = "b"\npermissions.b.extends = "a"',
    ['error codex-broken-profile'],
  ],
  ['default_permissions = ":workspace"\npermissions.a.extends = ":unused"', []],
])("judges Codex's %j", (text, expected) => expect(verdicts({ '.codex/config.toml': text })).toEqual(expected));

it("says that converting to Codex shortens a SessionEnd hook's time", () => {
  const { files, losses } = convertAway(hook('SessionEnd', { ...command, timeout: 60 }), 'codex');
  expect(JSON.parse(files['.codex/hooks.json']).hooks.SessionEnd[0].hooks[0].timeout).toBe(3);
  expect(losses.map(({ message }) => message)).toContain('Codex gives SessionEnd hooks at most 3 seconds.');
});
