import { expect, it } from 'vitest';
import { convert, json } from './support';

const hooks = (event) => ({ [event]: [{ hooks: [{ type: 'command', command: 'true' }] }] });
const lossesBeside = (existing, event) =>
  convert({ '.claude/settings.json': json({ hooks: hooks(event) }), '.codex/hooks.json': json(existing) }, 'codex')
    .losses.filter(({ message }) => message.startsWith('Until .codex/hooks.json is mended'))
    .map(({ kind }) => kind);

it('reports what is merged into a file that the target refuses', () => {
  expect(lossesBeside({ version: 1, hooks: {} }, 'PreToolUse')).toEqual(['unenforced']);
  expect(lossesBeside({ version: 1, hooks: {} }, 'Stop')).toEqual(['dropped']);
});

it.each([{}, { hooks: hooks('Stop') }])('reports nothing where the file loads (%#)', (existing) => {
  expect(lossesBeside(existing, 'PreToolUse')).toEqual([]);
});
