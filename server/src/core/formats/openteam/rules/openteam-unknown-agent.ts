import type { Rule } from '../../../rules/rule';
import { isWellFormed } from '../../../rules/schema-faults';
import { rangeInString, stringAt } from '../../../syntax/tree';
import { nearest, quote } from '../../../words';
import { teamExample, VALIDATOR } from '../examples';
import { changeValue } from '../fixes';
import { AGENT_PREFIX, agentRefs, TEAM_KIND, teamAgents } from '../manifest';

/** A suggestion compares with every agent, so a team whose references are all wrong gets only the first few. */
const MAX_SUGGESTIONS = 50;

export const openteamUnknownAgent: Rule = {
  id: 'openteam-unknown-agent',
  severity: 'error',
  summary: "A channel's member or a message's author is not `agent:` and the name of one of the team's agents.",
  reason: 'References resolve only against `spec.agents` of the same file. The format has no form for people.',
  evidence: VALIDATOR,
  kinds: [TEAM_KIND],
  supersedes: ['invalid-value'],
  examples: { wrong: teamExample({ member: 'agent:editer' }), right: teamExample() },
  check(file, report) {
    // An entry that has `id` for `name` is reported there, and not again at each of its uses.
    const names = new Set(
      file.derive(teamAgents).flatMap(({ name, entry }) => name?.value ?? stringAt(entry, 'id') ?? []),
    );
    if (!isWellFormed(file) || names.size === 0) return;
    let reported = 0;
    for (const node of agentRefs(file)) {
      const name = node.value.replace(/^(?:agent:\s*|@)/i, '');
      const isWellSpelt = node.value === AGENT_PREFIX + name;
      const isKnown = names.has(name);
      // A reference of another form that names nobody is left to the schema.
      if (isWellSpelt === isKnown) continue;
      const meant = isKnown ? name : reported++ < MAX_SUGGESTIONS && nearest(name, names);
      const cause = isKnown
        ? `an agent is referred to as ${quote(AGENT_PREFIX + name)}`
        : `none of its agents is named ${quote(name)}`;
      report({
        range: rangeInString(file.text, node),
        message: `OpenTeam rejects the team: ${cause}.`,
        fixes: meant ? [changeValue(file, node, AGENT_PREFIX + meant, isKnown)] : [],
      });
    }
  },
};
