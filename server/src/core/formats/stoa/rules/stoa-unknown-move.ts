import { dirname } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { changeString } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { rangeInString } from '../../../syntax/tree';
import { nearest, quote } from '../../../words';
import { isBundledInSkill, SKILL_FILE } from '../../skill-places';
import { profileExample, SYNC_CODE } from '../examples';
import { movesOf, PROFILE_KIND } from '../kinds';
import { walkSkills } from '../walk';

/** Why the walk misses a move that lies beside the profile. */
function whyMissed({ project, path, place }: AgentFile, name: string): string | undefined {
  const { files } = project;
  const folder = `${dirname(path)}/${name}`;
  const skill = `${folder}/${SKILL_FILE}`;
  if ([dirname(path), folder, skill].some((each) => files.entry(each)?.isLink))
    return 'it skips links, so deploy the move as a copy';
  if (!files.isFolder(folder)) return undefined;
  if (!files.list(folder).some((entry) => entry.name === SKILL_FILE)) return `its folder holds no ${SKILL_FILE}`;
  if (isBundledInSkill(skill, place.root, project)) return `the ${SKILL_FILE} of a folder above it ends the search`;
  return 'it skips folders whose names start with a dot';
}

export const stoaUnknownMove: Rule = {
  id: 'stoa-unknown-move',
  severity: 'warning',
  summary: "A profile lists a move that agora's search does not find.",
  reason:
    'Registration then fails, although a dry run passes. A move is any folder with a `SKILL.md` below `.claude/skills`; ' +
    'links, dot folders and skills inside another skill are not found. It may have been registered from elsewhere, so this is no error.',
  evidence: SYNC_CODE,
  kinds: [PROFILE_KIND],
  examples: { wrong: profileExample({}, 'profile-abra', 'move-ttd'), right: profileExample() },
  check(file, report) {
    const { project } = file;
    const skills = walkSkills(file.place.root, project);
    for (const move of movesOf(file)) {
      if (skills.has(move.value) || walkSkills(project.host.home, project).has(move.value)) continue;
      const range = rangeInString(file.text, move);
      const why = whyMissed(file, move.value);
      const meant = why ? undefined : nearest(move.value, skills.keys());
      report({
        range,
        message: `agora cannot bind the move ${quote(move.value)}: ${why ?? 'no skill folder has that name'}.`,
        fixes: meant ? [changeString(file, move, meant)] : [],
      });
    }
  },
};
