import type { Rule } from '../../../rules/rule';
import { rangeInString, stringsOf } from '../../../syntax/tree';
import { OBSERVED } from '../evidence';

export const copilotModelAlias: Rule = {
  id: 'copilot-model-alias',
  severity: 'warning',
  summary: "An agent names its model by one of Claude Code's aliases, which Copilot does not translate.",
  reason: "Copilot passes `sonnet`, `opus` or `haiku` on as a model's id. Give the full id, or leave the key out.",
  evidence: OBSERVED,
  kinds: ['copilot/agent', 'copilot/guest-agent'],
  examples: {
    wrong: { '.github/agents/scout.agent.md': '---\ndescription: Finds files.\nmodel: sonnet\n---\n\nSearch.\n' },
    right: { '.github/agents/scout.agent.md': '---\ndescription: Finds files.\n---\n\nSearch.\n' },
  },
  check(file, report) {
    for (const node of stringsOf(file.node('model'))) {
      if (!/^(?:sonnet|opus|haiku)$/.test(node.value)) continue;
      report({
        range: rangeInString(file.text, node),
        severity: file.place.standing === 'own' ? 'warning' : 'info',
        message: `Copilot asks for a model whose id is "${node.value}": it does not know Claude Code's aliases.`,
      });
    }
  },
};
