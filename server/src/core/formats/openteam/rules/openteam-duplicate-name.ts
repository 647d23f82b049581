import type { Rule } from '../../../rules/rule';
import { rangeInString, type StringNode } from '../../../syntax/tree';
import { quote } from '../../../words';
import { teamExample, VALIDATOR } from '../examples';
import { AGENT_KIND, AGENT_NAME_FIELD, CHANNEL_NAME_FIELD, rejection, stringsIn, TEAM_KIND } from '../manifest';

const UNIQUE = {
  agents: AGENT_NAME_FIELD,
  channels: CHANNEL_NAME_FIELD,
  skills: ['spec', 'skills', 'items', '*', 'id'],
};

export const openteamDuplicateName: Rule = {
  id: 'openteam-duplicate-name',
  severity: 'error',
  summary: 'Two agents, channels or listed skills of an OpenTeam manifest share a name.',
  reason: 'Names are unique within each list. An agent and a channel may share one.',
  evidence: VALIDATOR,
  kinds: [AGENT_KIND, TEAM_KIND],
  examples: { wrong: teamExample({ names: ['editor', 'editor'] }), right: teamExample() },
  check(file, report) {
    for (const [what, field] of Object.entries(UNIQUE)) {
      const seen = new Map<string, StringNode>();
      for (const node of stringsIn(file.data.root, field)) {
        const first = seen.get(node.value);
        if (!first) {
          seen.set(node.value, node);
          continue;
        }
        report({
          range: rangeInString(file.text, node),
          message: `${rejection(file)}: two ${what} are named ${quote(node.value)}.`,
          related: [{ path: file.path, range: rangeInString(file.text, first), message: 'The first one.' }],
        });
      }
    }
  },
};
