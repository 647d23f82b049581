import type { Rule } from '../../../rules/rule';
import { isString, rangeInString } from '../../../syntax/tree';
import { quote } from '../../../words';
import { whyDropped } from '../../shared/refusal';
import { OBSERVED } from '../evidence';

const skill = (body: string): string => `---\nname: notes\ndescription: Writes notes.\n---\n\n${body}\n`;

export const opencodeShadowedSkill: Rule = {
  id: 'opencode-shadowed-skill',
  severity: 'warning',
  summary: 'A skill in `.opencode` has the name of a different one that OpenCode also reads.',
  reason:
    'OpenCode also reads `.claude/skills` and `.agents/skills`, and no folder takes precedence: which of the two ' +
    'it keeps changes from one start to the next.',
  evidence: OBSERVED,
  kinds: ['opencode/skill'],
  warnsOnce: true,
  examples: {
    wrong: {
      '.opencode/skills/notes/SKILL.md': skill('Be brief.'),
      '.claude/skills/notes/SKILL.md': skill('Be thorough.'),
    },
    right: { '.opencode/skills/notes/SKILL.md': skill('Be brief.') },
  },
  check(file, report) {
    const { project, place, path } = file;
    const name = file.node('name');
    if (!isString(name)) return;
    const rival = project.definitionsNamed(name.value).find((each) => {
      if (each.runtime !== 'opencode' || each.symbol !== 'skill' || each.root !== place.root || each.path === path)
        return false;
      const other = project.agentFiles(each.path).find(({ format }) => format === file.format);
      return other !== undefined && other.text !== file.text && !whyDropped(other);
    });
    if (!rival) return;
    report({
      range: rangeInString(file.text, name),
      message: `OpenCode keeps either this skill or ${project.display(rival.path)}, by chance: both are named ${quote(name.value)}.`,
    });
  },
};
