import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { removeFix } from '../edits';
import { mention, overlapsIn, relatedTo } from '../overlaps';
import { RULE_KINDS, sitesIn } from '../sites';
import { settingsWith } from './examples';

export const overriddenRule: Rule = {
  id: 'overridden-rule',
  severity: 'warning',
  summary: 'A deny or ask rule wins over every call that this rule matches.',
  reason:
    'Claude Code pools the rules of all settings files and tries deny, then ask, then allow. Neither a narrower pattern nor a more ' +
    'personal file makes an exception, so the cure is to narrow the stronger rule. Only an exact Bash rule in `ask` beats a wildcard in `deny`.\n\n' +
    "It is info where your own local file tightens the team's rule, or still allows the very rule that the team denies.",
  evidence: OBSERVED,
  kinds: RULE_KINDS,
  examples: {
    wrong: settingsWith({ allow: ['Bash(aws s3 ls)'], deny: ['Bash(aws:*)'] }),
    right: settingsWith({ allow: ['Bash(aws s3 ls)'], deny: ['Bash(aws s3 rm:*)'] }),
  },
  check(file, report) {
    const overlaps = file.derive(overlapsIn);
    for (const site of overlaps.size > 0 ? sitesIn(file) : []) {
      const { kind, by } = overlaps.get(site) ?? {};
      if (kind !== 'overridden' || !by) continue;
      const winner = `the ${by.rule.list} rule ${mention(file.project, file.path, by)}`;
      const { list, pattern } = site.rule;
      const keepsPrefix =
        list === 'ask' &&
        pattern.kind === 'command' &&
        pattern.match === 'prefix' &&
        by.rule.pattern.kind === 'command' &&
        by.rule.pattern.text !== pattern.text;
      const isTightened = by.source.scope === 'local' && site.source.scope !== 'local';
      // The same rule in both lists is no exception gone wrong, but an approval that was saved before the ban.
      const isOutdated =
        site.source.scope === 'local' && by.source.scope !== 'local' && by.rule.text === site.rule.text;
      report({
        range: site.range,
        severity: isTightened || isOutdated ? 'info' : 'warning',
        message: `Claude Code ${by.rule.list === 'deny' ? 'denies' : 'asks about'} all that this rule matches${keepsPrefix ? ' but the bare command' : ''}: ${winner} wins, however narrow this one is.`,
        related: relatedTo(by),
        fixes: site.rule.list === 'allow' ? removeFix(file, site, false) : [],
      });
    }
  },
};
