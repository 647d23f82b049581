import type { ExampleFiles } from '../../../../rules/rule';

/** A project with one skill, for the rules' examples. */
export function skillWith(keys: string, body = 'Write the notes.'): ExampleFiles {
  const header = `description: Writes release notes.\n${keys}`.trim();
  return { '.claude/skills/notes/SKILL.md': `---\n${header}\n---\n\n${body}\n` };
}

/** A project with one subagent, for the rules' examples. */
export function subagentWith(keys: string, body = 'Review the change.'): ExampleFiles {
  const header = `name: reviewer\ndescription: Reviews changes.\n${keys}`.trim();
  return { '.claude/agents/reviewer.md': `---\n${header}\n---\n\n${body}\n` };
}
