import { dirname } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { lineAround } from '../../../text';
import { quote } from '../../../words';
import { skillFolderName } from '../../skill-places';
import { fingerprint } from '../bundles';
import { moveExample, profileExample, SYNC_GUIDE } from '../examples';
import { MOVE_KIND } from '../kinds';
import { walkSkills } from '../walk';

const SECOND = '.claude/skills/zubat/move-tdd/SKILL.md';
const ZUBAT = { '.claude/skills/zubat/_pokemon.json': '{ "pokemon_id": "profile-abra" }\n' };

export const stoaConflictingSkill: Rule = {
  id: 'stoa-conflicting-skill',
  severity: 'warning',
  summary: 'Two skill folders have the same name and different content, so agora keeps only the last.',
  reason:
    'Every profile that lists the name gets that last one, also a profile with its own copy. Identical copies are fine.',
  evidence: SYNC_GUIDE,
  kinds: [MOVE_KIND],
  examples: {
    wrong: profileExample({ ...ZUBAT, [SECOND]: moveExample('Write the code first.') }),
    right: profileExample({ ...ZUBAT, [SECOND]: moveExample('Write the test first.') }),
  },
  check({ project, place, path, text }, report) {
    const name = skillFolderName(path);
    const winner = walkSkills(place.root, project).get(name)?.at(-1);
    if (!winner || winner === dirname(path) || fingerprint(winner, project) === fingerprint(dirname(path), project))
      return;
    report({
      range: lineAround(text, 0),
      message: `agora does not register this ${quote(name)}: ${project.display(winner)} has the same name, differs and comes later.`,
    });
  },
};
