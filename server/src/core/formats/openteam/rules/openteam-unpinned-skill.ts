import type { Rule } from '../../../rules/rule';
import { rangeInString } from '../../../syntax/tree';
import { quote } from '../../../words';
import { agentExample, SPECIFICATION } from '../examples';
import { AGENT_KIND, stringsIn } from '../manifest';

const BRANCH = /^(?:main|master|develop|HEAD|refs\/heads\/.+)$/;

function withRef(ref: string): Rule['examples']['wrong'] {
  return agentExample(
    `  skills:\n    refs:\n      - name: tone\n        source: { type: github, repo: acme/skills, ref: ${ref}, path: skills/tone }\n`,
  );
}

export const openteamUnpinnedSkill: Rule = {
  id: 'openteam-unpinned-skill',
  severity: 'warning',
  summary: 'An external skill of an OpenTeam package follows a branch.',
  reason:
    'Two imports can then get different skills, and strict validation fails. Use a commit SHA or a tag. Nothing is ' +
    'fetched, so only `main`, `master`, `develop`, `HEAD` and `refs/heads/…` are known to be branches.',
  evidence: SPECIFICATION,
  kinds: [AGENT_KIND],
  examples: { wrong: withRef('main'), right: withRef('v1.2.0') },
  check(file, report) {
    for (const node of stringsIn(file.data.root, ['spec', 'skills', 'refs', '*', 'source', 'ref'])) {
      if (!BRANCH.test(node.value)) continue;
      report({
        range: rangeInString(file.text, node),
        message: `OpenTeam's strict validation fails: ${quote(node.value)} is a branch, so each import may get another skill. Use a commit SHA or a tag.`,
      });
    }
  },
};
