import type { Rule } from '../../../../rules/rule';
import { isString, itemsOf } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { faultFixes, faultsIn, IDLE } from '../faults';
import { LISTS, RULE_KINDS, rangeInSite, SETTINGS_KIND } from '../sites';
import { settingsWith } from './examples';

export const malformedRule: Rule = {
  id: 'malformed-rule',
  severity: 'error',
  summary: 'A permission rule does not follow the grammar, so it is skipped.',
  reason:
    'A rule is `Tool` or `Tool(content)`. Claude Code skips one that lacks its final parenthesis, has empty parentheses, ' +
    'starts in lower case, has `:*` in a path, or gives WebFetch anything but `domain:HOST`. In `allow` it also skips a `*` ' +
    'in the name, except after `mcp__SERVER__`. The other rules still apply.\n\n' +
    '`--fix` repairs only deny and ask rules: repairing an allow rule grants something.',
  evidence: OBSERVED,
  kinds: RULE_KINDS,
  examples: { wrong: settingsWith({ deny: ['Read(.env'] }), right: settingsWith({ deny: ['Read(.env)'] }) },
  check(file, report) {
    const isSettings = file.kind.id === SETTINGS_KIND;
    for (const [site, fault] of faultsIn(file)) {
      // In frontmatter a word in lower case is a wrong name rather than a wrong shape.
      if (fault.state !== 'skipped' || (!isSettings && /^[a-z][\w-]*$/.test(site.rule.name))) continue;
      report({
        range: rangeInSite(file.text, site, fault.range),
        severity: isSettings ? 'error' : 'warning',
        cause: site.rule.text,
        isSlight: site.rule.list === 'allow',
        message: `Claude Code skips this rule, so it ${IDLE[site.rule.list]}: ${fault.reason}.`,
        fixes: faultFixes(file, site, fault),
      });
    }
    for (const list of isSettings ? LISTS : []) {
      for (const { start, end } of itemsOf(file.node('permissions', list)).filter((item) => !isString(item))) {
        report({
          range: { start, end },
          message: 'Claude Code skips this entry: a rule is a string, such as "Bash(npm test)".',
        });
      }
    }
  },
};
