import type { Rule } from '../../../rules/rule';
import { isWellFormed, unknownKeys } from '../../../rules/schema-faults';
import { lineAround } from '../../../text';
import { OBSERVED } from '../evidence';

export const opencodeMissingDescription: Rule = {
  id: 'opencode-missing-description',
  severity: 'warning',
  summary: 'A skill has no description, so OpenCode does not offer it to the model.',
  reason: 'The skill is listed and the user can call it, but the model never learns of it.',
  evidence: OBSERVED,
  kinds: ['opencode/skill', 'opencode/guest-skill'],
  examples: {
    wrong: { '.opencode/skills/notes/SKILL.md': '---\nname: notes\n---\n\nWrite notes.\n' },
    right: { '.opencode/skills/notes/SKILL.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
  },
  check(file, report) {
    if (!isWellFormed(file) || !file.entry('name') || file.entry('description')) return;
    if (file.derive(unknownKeys).some(({ mistake }) => mistake?.use === 'description')) return;
    report({
      range: lineAround(file.text, 0),
      message: 'OpenCode does not offer this skill to the model: "description" is missing.',
    });
  },
};
