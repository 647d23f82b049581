import { changeString } from '../../../rules/fixes';
import type { Fix, Rule } from '../../../rules/rule';
import { schemaFaults } from '../../../rules/schema-faults';
import { isString, rangeInString } from '../../../syntax/tree';
import { quote } from '../../../words';
import { skillFolderName } from '../../skill-places';
import { traitsOf } from './traits';

const STRICT_NAME = /^[a-z\d-]+$/;

export const invalidSkillName: Rule = {
  id: 'invalid-skill-name',
  severity: 'warning',
  summary: "A skill's name is not one that VS Code or Cursor asks for.",
  reason:
    "Both want lower-case letters, digits and hyphens, equal to the folder's name. VS Code silently drops a skill " +
    'whose name has other characters, although Copilot CLI loads it.',
  evidence: { basis: 'documented', source: "VS Code's and Cursor's documentation" },
  kinds: (kind) => traitsOf(kind).strictSkillName !== undefined,
  examples: {
    wrong: { '.github/skills/notes/SKILL.md': '---\nname: Notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
    right: { '.github/skills/notes/SKILL.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
  },
  check(file, report) {
    const node = file.node('name');
    const folder = skillFolderName(file.path);
    const strict = traitsOf(file.kind).strictSkillName;
    if (!strict || !isString(node) || (node.value === folder && STRICT_NAME.test(folder))) return;
    const range = rangeInString(file.text, node);
    const fixes: Fix[] = STRICT_NAME.test(folder) ? [changeString(file, node, folder)] : [];
    if (STRICT_NAME.test(node.value)) {
      const message = `${strict.reader} wants the name to equal the folder's, ${quote(folder)}.`;
      report({ range, severity: 'info', message, fixes });
    } else if (!file.derive(schemaFaults).invalid.some(({ path }) => path[0] === 'name')) {
      report({
        range,
        message: `${strict.reader} ${strict.effect}: a name has only lower-case letters, digits and hyphens.`,
        fixes,
      });
    }
  },
};
