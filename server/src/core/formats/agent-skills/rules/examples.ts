import type { ExampleFiles, Rule } from '../../../rules/rule';

export const SPECIFIED: Rule['evidence'] = {
  basis: 'specified',
  source: 'the Agent Skills specification and skills-ref 0.1.0',
};

/** A project with one portable skill, for the rules' examples. */
export function portableSkill(keys: string, start = ''): ExampleFiles {
  return {
    '.agents/skills/notes/SKILL.md': `${start}---\ndescription: Writes release notes.\n${keys}\n---\n\nWrite the notes.\n`,
  };
}
