import { addTo } from '../../../groups';
import type { Rule } from '../../../rules/rule';
import { nodeAt } from '../../../syntax/tree';
import { span } from '../../../text';
import { OBSERVED } from '../evidence';
import { type PrefixRule, prefixRules } from '../prefix-rules';

const STRICTNESS = ['allow', 'prompt', 'forbidden'];
const PUSH = 'prefix_rule(pattern = ["git", "push"], decision = "forbidden")\n';

function covers(wide: PrefixRule, narrow: PrefixRule): boolean {
  return wide.pattern.every((choices, index) =>
    narrow.pattern[index]?.every(({ value }) => choices.some((each) => each.value === value)),
  );
}

export const codexOverriddenRule: Rule = {
  id: 'codex-overridden-rule',
  severity: 'warning',
  summary: 'A command rule never decides, because a stricter one matches all that it does.',
  reason:
    'Of all matching rules the strictest wins, not the longest or the last. So no rule can make an exception to a stricter one.',
  evidence: OBSERVED,
  kinds: ['codex/rules'],
  examples: {
    wrong: {
      '.codex/rules/team.rules': `${PUSH}prefix_rule(pattern = ["git", "push", "--dry-run"], decision = "allow")\n`,
    },
    right: { '.codex/rules/team.rules': `${PUSH}prefix_rule(pattern = ["git", "status"], decision = "allow")\n` },
  },
  check(file, report) {
    const rules = file.derive(prefixRules).filter(({ decision }) => STRICTNESS.includes(decision));
    const guards = new Map<string, PrefixRule[]>();
    for (const rule of rules.filter(({ decision }) => decision !== 'allow')) {
      for (const { value } of rule.pattern[0] ?? []) addTo(guards, `${rule.decision} ${value}`, rule);
    }
    for (const rule of rules) {
      const winner = STRICTNESS.slice(STRICTNESS.indexOf(rule.decision) + 1)
        .map((decision) => guards.get(`${decision} ${rule.pattern[0]?.[0]?.value}`)?.find((each) => covers(each, rule)))
        .find(Boolean);
      const pattern = nodeAt(rule.call, 'pattern');
      if (!winner || !pattern) continue;
      report({
        range: span(pattern.start, pattern.end),
        message: `Codex never applies this rule: a "${winner.decision}" rule matches the same commands, and the strictest wins.`,
        related: [{ path: file.path, range: span(winner.call.start, winner.call.end), message: 'The stricter rule.' }],
      });
    }
  },
};
