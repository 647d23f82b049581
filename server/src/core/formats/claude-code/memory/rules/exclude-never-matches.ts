import { changeString } from '../../../../rules/fixes';
import type { Rule } from '../../../../rules/rule';
import { stringsOf } from '../../../../syntax/tree';
import { span } from '../../../../text';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';

const CAN_MATCH = /^(?:\/|\*\*|\*\/|[A-Za-z]:\/|[!{(]|[@+?]\()/;

export const excludeNeverMatches: Rule = {
  id: 'exclude-never-matches',
  severity: 'warning',
  summary: 'A `claudeMdExcludes` pattern can never match.',
  reason:
    'Claude Code matches these patterns against the absolute path of each file, so a pattern starts with `/` ' +
    'or `**/` and ends in a file. `~` is not expanded.',
  evidence: OBSERVED,
  kinds: ['claude-code/settings'],
  examples: {
    wrong: { '.claude/settings.json': '{ "claudeMdExcludes": ["vendor/CLAUDE.md"] }\n' },
    right: { '.claude/settings.json': '{ "claudeMdExcludes": ["**/vendor/CLAUDE.md"] }\n' },
  },
  check(file, report) {
    for (const node of stringsOf(file.node('claudeMdExcludes'))) {
      const glob = node.value.replaceAll('\\', '/');
      if (glob === '' || CAN_MATCH.test(glob)) continue;
      const anchored = glob.startsWith('~/') ? file.project.absolute(glob) : `**/${glob.replace(/^(?:\.\.?\/)+/, '')}`;
      const instead = anchored.endsWith('/') ? `${anchored}**` : anchored;
      const range = span(node.start, node.end);
      report({
        range,
        message: `Claude Code excludes nothing for ${quote(glob)}: the pattern is matched against absolute paths.`,
        fixes: [changeString(file, node, instead)],
      });
    }
  },
};
