import type { Rule } from '../../../../rules/rule';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { subagentWith } from '../../skills/rules/examples';
import { SUBAGENT_KINDS } from '../../subagents/kinds';
import { sitesIn } from '../sites';

export const overriddenTool: Rule = {
  id: 'overridden-rule',
  severity: 'warning',
  summary: 'A subagent has one tool in both `tools` and `disallowedTools`.',
  reason: '`disallowedTools` wins, so the subagent does not get the tool.',
  evidence: OBSERVED,
  kinds: SUBAGENT_KINDS,
  examples: {
    wrong: subagentWith('tools: Read, Bash\ndisallowedTools: Bash'),
    right: subagentWith('tools: Read, Bash\ndisallowedTools: Write'),
  },
  check(file, report) {
    if (!file.entry('disallowedTools')) return;
    const sites = sitesIn(file);
    // `ignored-tool-pattern` reports the entries with parentheses.
    const removed = new Set(sites.filter(({ rule }) => rule.list === 'deny').map(({ rule }) => rule.text));
    for (const { rule, range } of sites) {
      if (rule.list !== 'allow' || rule.text.includes('(') || !removed.has(rule.text)) continue;
      report({
        range,
        message: `Claude Code does not give this subagent ${quote(rule.text)}: "disallowedTools" wins.`,
      });
    }
  },
};
