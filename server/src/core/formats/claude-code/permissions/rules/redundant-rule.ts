import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { removeFix } from '../edits';
import { mention, overlapsIn, relatedTo } from '../overlaps';
import { RULE_KINDS, sitesIn } from '../sites';
import { settingsWith } from './examples';

export const redundantRule: Rule = {
  id: 'redundant-rule',
  severity: 'info',
  summary: 'A permission rule repeats another, or a wider one covers it.',
  reason:
    'Without the rule no decision changes. `--fix` removes exact repeats within a file; "Tidy Permissions" removes covered rules too. ' +
    'A rule of a shared file never counts as covered by a personal one.',
  evidence: OBSERVED,
  kinds: RULE_KINDS,
  examples: {
    wrong: settingsWith({ allow: ['Bash(npm:*)', 'Bash(npm test)'] }),
    right: settingsWith({ allow: ['Bash(npm:*)'] }),
  },
  check(file, report) {
    const overlaps = file.derive(overlapsIn);
    for (const site of overlaps.size > 0 ? sitesIn(file) : []) {
      const { kind, by } = overlaps.get(site) ?? {};
      if (kind === 'overridden' || !by) continue;
      const isRepeat = by.source.path === file.path && by.rule.text === site.rule.text;
      const cause = isRepeat
        ? 'it is in the list already'
        : `${mention(file.project, file.path, by)} ${kind === 'duplicate' ? 'says the same' : 'covers it'}`;
      report({
        range: site.range,
        message: `Claude Code decides the same without this rule: ${cause}.`,
        related: relatedTo(by),
        fixes: removeFix(file, site, isRepeat),
      });
    }
  },
};
