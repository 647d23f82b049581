import { expect, it } from 'vitest';
import { verdicts } from '../skills/files';

it.each([
  [{ type: 'http', url: 'http://example.com' }, ['error copilot-skipped-hook']],
  [{ type: 'http', url: 'https://example.com' }, []],
  [{ type: 'prompt', prompt: 'Check it.' }, ['error copilot-skipped-hook']],
  [{ exec: 'guard', bash: 'guard' }, ['error copilot-skipped-hook']],
])("judges Copilot's hook %j", (handler, expected) => {
  const text = JSON.stringify({ version: 1, hooks: { preToolUse: [handler] } });
  expect(verdicts({ '.github/hooks/guard.json': text })).toEqual(expected);
});
