import type { Rule } from '../../../rules/rule';
import { lineAround } from '../../../text';
import { OBSERVED } from '../evidence';
import { skillFault } from '../refusal';

export const copilotUnusableSkill: Rule = {
  id: 'copilot-unusable-skill',
  severity: 'error',
  summary: 'A skill has no frontmatter, or no name that Copilot can use.',
  reason: 'Copilot needs no particular key, but it needs the block. Without `name`, the folder must be a valid name.',
  evidence: OBSERVED,
  kinds: ['copilot/skill', 'copilot/guest-skill'],
  examples: {
    wrong: { '.github/skills/notes/SKILL.md': 'Write notes.\n' },
    right: { '.github/skills/notes/SKILL.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
  },
  check(file, report) {
    const fault = skillFault(file);
    if (fault) report({ range: lineAround(file.text, 0), message: `Copilot rejects the skill: ${fault}.` });
  },
};
