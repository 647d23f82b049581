import { editChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { isWellFormed } from '../../../rules/schema-faults';
import { removeEntries } from '../../../syntax/edits';
import { lineAround } from '../../../text';
import { skillFolderName } from '../../skill-places';
import { OBSERVED } from '../evidence';

const MAX_NAME = 64;

export const codexInvalidSkillIdentity: Rule = {
  id: 'codex-invalid-skill-identity',
  severity: 'error',
  summary: "A skill's name or description is given twice, or the folder that names it is too long.",
  reason: 'Codex skips such a skill. It accepts repeats of the keys that it does not read.',
  evidence: OBSERVED,
  kinds: ['codex/skill'],
  examples: {
    wrong: {
      '.codex/skills/notes/SKILL.md': '---\ndescription: Notes.\ndescription: Writes notes.\n---\n\nWrite them.\n',
    },
    right: { '.codex/skills/notes/SKILL.md': '---\ndescription: Writes notes.\n---\n\nWrite them.\n' },
  },
  check(file, report) {
    const { root } = file.data;
    if (root?.type !== 'map' || !isWellFormed(file)) return;
    for (const key of ['name', 'description', 'metadata']) {
      const [earlier, later] = root.entries.filter((entry) => entry.key === key);
      if (!earlier || !later) continue;
      const change = editChange(file.path, ...removeEntries(file.text, root, earlier));
      report({
        range: later.keyRange,
        message: `Codex skips the skill: "${key}" is given twice.`,
        fixes: [{ title: 'Remove the earlier value', safe: false, change }],
      });
    }
    if (file.entry('name') || [...skillFolderName(file.path)].length <= MAX_NAME) return;
    report({
      range: lineAround(file.text, 0),
      message: `Codex skips the skill: it has no "name", and its folder's is longer than ${MAX_NAME} characters.`,
    });
  },
};
