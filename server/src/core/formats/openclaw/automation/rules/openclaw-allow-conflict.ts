import type { Rule } from '../../../../rules/rule';
import { entryOf, itemsOf, nodeAt } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { policyWith } from '../examples';
import { CONFIG_KIND } from '../kinds';
import { policiesOf } from '../tools';

export const openclawAllowConflict: Rule = {
  id: 'openclaw-allow-conflict',
  severity: 'error',
  summary: 'An OpenClaw tool policy has both `allow` and `alsoAllow`.',
  reason: 'OpenClaw refuses the whole file. Put all the tools in `allow`, or use a `profile` with `alsoAllow`.',
  evidence: OBSERVED,
  kinds: [CONFIG_KIND],
  examples: {
    wrong: policyWith('allow: ["read"], alsoAllow: ["web_fetch"]'),
    right: policyWith('allow: ["read", "web_fetch"]'),
  },
  check(file, report) {
    for (const policy of policiesOf(file)) {
      const extra = entryOf(policy, 'alsoAllow');
      if (!extra || itemsOf(extra.value).length === 0 || itemsOf(nodeAt(policy, 'allow')).length === 0) continue;
      report({
        range: extra.keyRange,
        message: 'OpenClaw refuses the configuration: "alsoAllow" cannot stand beside "allow".',
      });
    }
  },
};
