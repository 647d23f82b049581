import { basename, dirname, stem } from '../../../paths';
import { changeString } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { rangeInString } from '../../../syntax/tree';
import { nearest } from '../../../words';
import { profileExample, SYNC_GUIDE } from '../examples';
import { PROFILE_KIND, profileAgent } from '../kinds';

export const stoaMissingAgent: Rule = {
  id: 'stoa-missing-agent',
  severity: 'error',
  summary: "A profile's `pokemon_id` names no agent file.",
  reason:
    "agora takes the prompt from `.claude/agents/ID.md`, by the file's name and not by its `name` key, and skips a profile without one.",
  evidence: SYNC_GUIDE,
  kinds: [PROFILE_KIND],
  examples: { wrong: profileExample({}, 'abra'), right: profileExample() },
  check(file, report) {
    const { project } = file;
    const agent = profileAgent(file);
    if (!agent || project.files.isFile(agent.path)) return;
    const ids = project.files
      .list(dirname(agent.path))
      .filter(({ name }) => name.endsWith('.md'))
      .map(({ name }) => stem(`/${name}`));
    const meant = nearest(agent.id.value, ids) ?? ids.find((id) => id === `profile-${basename(dirname(file.path))}`);
    const range = rangeInString(file.text, agent.id);
    report({
      range,
      message: `agora skips this profile: ${project.display(agent.path)} does not exist.`,
      fixes: meant ? [changeString(file, agent.id, meant)] : [],
    });
  },
};
