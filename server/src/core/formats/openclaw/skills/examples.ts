import type { ExampleFiles } from '../../../rules/rule';

/** `keys` follow the name and the description. */
export function skillWith(keys: string, body = 'Group the changes.\n', folder = 'notes'): ExampleFiles {
  return {
    [`skills/${folder}/SKILL.md`]: `---\nname: notes\ndescription: Drafts release notes.\n${keys}\n---\n\n${body}`,
  };
}

export const GATED = 'metadata:\n  openclaw:\n    requires:\n      bins: [gh]';
