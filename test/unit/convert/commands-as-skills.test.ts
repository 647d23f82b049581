import { expect, it } from 'vitest';
import { convert, convertAway, markdown, places } from './support';

it("keeps a command's links to the project when it becomes a skill", () => {
  const body = 'Fill in [the form](../../forms/review.md), not `[this](../../forms/review.md)`.';
  const project = {
    '.claude/commands/review.md': markdown('description: Reviews.', body),
    'forms/review.md': 'Form.\n',
  };
  expect(convert(project, 'codex').files['.agents/skills/review/SKILL.md']).toContain(
    '[the form](../../../forms/review.md), not `[this](../../forms/review.md)`',
  );
});

it('reports a command that a skill of its name would hide in Claude Code', () => {
  const result = convertAway(
    {
      '.gemini/commands/ship.toml': 'prompt = "Ship it now."\n',
      '.gemini/skills/ship/SKILL.md': markdown('name: ship\ndescription: Ships.'),
    },
    'claude-code',
  );
  expect(Object.keys(result.files)).toEqual(['.claude/skills/ship/SKILL.md']);
  expect(places(result)).toEqual(['dropped .gemini/commands/ship.toml:1']);
});
