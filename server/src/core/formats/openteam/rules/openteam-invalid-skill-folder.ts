import { child, stem } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { rangeInString } from '../../../syntax/tree';
import { quote } from '../../../words';
import { agentExample, ROOTS_SPEC, SKILL_EXAMPLE, SPECIFICATION } from '../examples';
import { AGENT_KIND, pathsOf } from '../manifest';
import { intoFolders } from '../migration';

/** No skill can have such a name; these hold caches and what the skills share. */
const NO_SKILL = /^[._]|^node_modules$/;
const ABOUT_THE_FOLDER = /^(?:readme|licen[cs]e|changelog|contributing|notice|index|agents|claude)\b/i;

export const openteamInvalidSkillFolder: Rule = {
  id: 'openteam-invalid-skill-folder',
  severity: 'error',
  summary: 'An entry of an OpenTeam skill root is not a folder with a SKILL.md.',
  reason:
    'Under `skills.dirs` each skill is a folder that holds `SKILL.md`. Single Markdown files belong to the older layout.',
  evidence: SPECIFICATION,
  kinds: [AGENT_KIND],
  examples: {
    wrong: { ...agentExample(ROOTS_SPEC), '.agents/skills/proofread.md': 'Fix the spelling.\n' },
    right: { ...agentExample(ROOTS_SPEC), ...SKILL_EXAMPLE },
  },
  check(file, report) {
    const { project } = file;
    const isSkill = (folder: string): boolean => project.files.list(folder).some(({ name }) => name === 'SKILL.md');
    for (const { node, target } of pathsOf(file, 'skill-root')) {
      const range = rangeInString(file.text, node);
      if (isSkill(target)) {
        report({
          range,
          message: `OpenTeam rejects the package: ${quote(node.value)} is one skill, not a folder of skills.`,
        });
        continue;
      }
      for (const { name, type } of project.files.list(target).filter((entry) => !NO_SKILL.test(entry.name))) {
        const path = child(target, name);
        if (type === 'folder' && !isSkill(path)) {
          report({
            range,
            message: `OpenTeam rejects the package: the skill folder ${quote(name)} holds no SKILL.md.`,
          });
        } else if (type === 'file' && name.endsWith('.md') && !ABOUT_THE_FOLDER.test(name)) {
          const change = intoFolders(project, target, [{ name: stem(path), path }]);
          report({
            range,
            message: `OpenTeam rejects the package: the skill ${quote(name)} is a single file, not a folder with a SKILL.md.`,
            fixes: change ? [{ title: `Move to ${stem(path)}/SKILL.md`, safe: false, change }] : [],
          });
        }
      }
    }
  },
};
