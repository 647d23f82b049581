import { expect, it } from 'vitest';
import { check } from '../../support/project';

it.each([
  ['.claude/settings.json', '```json\n{ "model": "opus" }\n```\n', 'a Markdown code fence'],
  ['.claude/settings.json', '{\n  "model": “opus”\n}\n', 'typographic quotes'],
  ['.codex/config.toml', 'model =\u00a0"gpt"\n', 'a no-break space'],
  ['.gemini/agents/scout.md', '---\nname: scout\ndescription:\u00a0Finds files.\n---\n', 'a no-break space'],
])('names what pasting left in %s: %j', (path, text, cause) => {
  expect(check({ [path]: text })[0].message).toContain(cause);
});
