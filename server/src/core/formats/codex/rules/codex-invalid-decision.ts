import { changeString } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { isString, nodeAt, rangeInString } from '../../../syntax/tree';
import { OBSERVED } from '../evidence';
import { prefixRules } from '../prefix-rules';

const MEANT: Record<string, string> = {
  deny: 'forbidden',
  block: 'forbidden',
  forbid: 'forbidden',
  ask: 'prompt',
  ask_user: 'prompt',
};

export const codexInvalidDecision: Rule = {
  id: 'codex-invalid-decision',
  severity: 'error',
  summary: "A command rule has another runtime's word as its decision.",
  reason: 'The decisions are `allow`, `prompt` and `forbidden`. Any other word keeps Codex from starting.',
  evidence: OBSERVED,
  kinds: ['codex/rules'],
  supersedes: ['invalid-value'],
  examples: {
    wrong: { '.codex/rules/team.rules': 'prefix_rule(pattern = ["git", "push"], decision = "deny")\n' },
    right: { '.codex/rules/team.rules': 'prefix_rule(pattern = ["git", "push"], decision = "forbidden")\n' },
  },
  check(file, report) {
    for (const { call, decision } of file.derive(prefixRules)) {
      const node = nodeAt(call, 'decision');
      if (!isString(node) || !Object.hasOwn(MEANT, decision)) continue;
      const [range, word] = [rangeInString(file.text, node), MEANT[decision] as string];
      // The file's allow rules start to work with it.
      const fixes = [changeString(file, node, word)];
      report({ range, message: `Codex does not start: its word for "${decision}" is "${word}".`, fixes });
    }
  },
};
