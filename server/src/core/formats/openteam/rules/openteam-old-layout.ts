import type { Rule } from '../../../rules/rule';
import { isWellFormed, schemaFaults } from '../../../rules/schema-faults';
import { entriesOf, entryOf } from '../../../syntax/tree';
import { span } from '../../../text';
import { agentExample, ROOTS_SPEC, SKILL_EXAMPLE, VALIDATOR } from '../examples';
import { AGENT_KIND } from '../manifest';
import { migration } from '../migration';

export const openteamOldLayout: Rule = {
  id: 'openteam-old-layout',
  severity: 'error',
  summary: 'An OpenTeam package lists its skills with the older `dir` and `items`.',
  reason:
    'The older layout still validates with 0.1.0, so this is information; mixed with `dirs` or `refs` it fits neither ' +
    'version and is an error. The fix moves each file to `NAME/SKILL.md`, gives it a name and a description, repairs ' +
    'its links and keeps the comments of the list.',
  evidence: VALIDATOR,
  kinds: [AGENT_KIND],
  supersedes: ['deprecated-key'],
  examples: {
    wrong: {
      ...agentExample(
        '  skills:\n    dir: .agents/skills\n    items:\n      - { id: proofread, file: .agents/skills/proofread.md }\n',
      ),
      '.agents/skills/proofread.md': 'Fix the spelling.\n',
    },
    right: { ...agentExample(ROOTS_SPEC), ...SKILL_EXAMPLE },
  },
  check(file, report) {
    const skills = file.node('spec', 'skills');
    const [first, last = first] = entriesOf(skills).filter(({ key }) => key === 'dir' || key === 'items');
    if (!first || !last || !isWellFormed(file)) return;
    const range = span(first.keyRange.start, last.keyRange.end);
    const { invalid, unknown } = file.derive(schemaFaults);
    const isSound = ![...invalid, ...unknown].some(({ path }) => path[1] === 'skills');
    const change = isSound && !entryOf(skills, 'dirs') ? migration(file) : undefined;
    const isMixed = entryOf(skills, 'dirs') ?? entryOf(skills, 'refs');
    report({
      range,
      severity: isMixed ? 'error' : 'info',
      message: isMixed
        ? `OpenTeam rejects the package: "${first.key}" belongs to the older skill layout, and "${isMixed.key}" to the current one.`
        : 'This is the older skill layout of OpenTeam. The current one lists folders of skills under "dirs".',
      fixes: change ? [{ title: 'Migrate to skill folders', safe: false, change }] : [],
    });
  },
};
