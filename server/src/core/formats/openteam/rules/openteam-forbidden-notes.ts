import type { Rule } from '../../../rules/rule';
import { headOf } from '../../../rules/schema-faults';
import { agentExample, SPECIFICATION } from '../examples';
import { AGENT_KIND } from '../manifest';

const ADVICE = 'Put lasting context in the instructions or in a skill.';

export const openteamForbiddenNotes: Rule = {
  id: 'openteam-forbidden-notes',
  severity: 'error',
  summary: 'An OpenTeam package has `spec.notes` or a `notes` folder.',
  reason: `The format has removed both. ${ADVICE}`,
  evidence: SPECIFICATION,
  kinds: [AGENT_KIND],
  supersedes: ['unknown-key'],
  examples: { wrong: agentExample('  notes: Remember the style guide.\n'), right: agentExample() },
  check(file, report) {
    if (file.node('spec', 'notes')) {
      const message = `OpenTeam rejects the package: the format has no "notes". ${ADVICE}`;
      report({ range: headOf(file, ['spec', 'notes']), message });
    }
    if (file.project.files.isFolder(`${file.place.root}/notes`)) {
      report({
        range: headOf(file, ['spec']),
        message: `OpenTeam rejects the package: it holds a notes folder. ${ADVICE}`,
      });
    }
  },
};
