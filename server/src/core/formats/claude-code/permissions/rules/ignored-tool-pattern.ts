import type { Rule } from '../../../../rules/rule';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { leavesOut } from '../../harmless-keys';
import { subagentWith } from '../../skills/rules/examples';
import { SUBAGENT_KINDS } from '../../subagents/kinds';
import { isKnownTool } from '../../tools';
import { replaceFix } from '../edits';
import { isStrayPattern } from '../faults';
import { rangeInSite, sitesIn } from '../sites';

export const ignoredToolPattern: Rule = {
  id: 'ignored-tool-pattern',
  severity: 'warning',
  summary: "A pattern in a subagent's tool list gives or removes the whole tool.",
  reason:
    "A subagent's `tools` and `disallowedTools` hold names. `Bash(git diff *)` gives all of Bash and approves nothing, and in " +
    '`disallowedTools` it removes all of Bash. Limit commands with permission rules in the settings, or with a PreToolUse hook.' +
    ' It is information in `disallowedTools` where `tools` leaves the tool out anyway.',
  evidence: OBSERVED,
  kinds: SUBAGENT_KINDS,
  warnsEach: true,
  examples: { wrong: subagentWith('tools: Read, Bash(git diff *)'), right: subagentWith('tools: Read, Bash') },
  check(file, report) {
    const sites = sitesIn(file);
    // Beside the bare name, a pattern hides nothing from the author.
    const reported = new Set(
      sites.flatMap(({ rule }, at) =>
        rule.content === undefined && !isStrayPattern(sites[at + 1], sites[at]) ? `${rule.list} ${rule.tool}` : [],
      ),
    );
    sites.forEach((site, at) => {
      const { name, tool, text, list, content, contentRange } = site.rule;
      const next = sites[at + 1];
      const stray = isStrayPattern(next, site) ? next : undefined;
      const hasPattern = !!content && content !== '*' && contentRange?.end !== text.length;
      // `Agent(a, b)` lists the subagents that this one may start when it runs as the main agent.
      if (!(hasPattern || stray) || !isKnownTool(name, file.project) || (tool === 'Agent' && list === 'allow')) return;
      if (reported.has(`${list} ${tool}`)) return;
      reported.add(`${list} ${tool}`);
      const effect =
        list === 'allow'
          ? `gives the subagent all of ${name} and approves nothing`
          : `takes all of ${name} from the subagent`;
      const length = stray ? stray.from + stray.rule.text.length - site.from : text.length;
      report({
        range: rangeInSite(file.text, site, span(name.length, length)),
        severity: list === 'deny' && leavesOut(file, [name, tool]) ? 'info' : 'warning',
        message: `Claude Code ${effect}: it ignores patterns in this list.`,
        fixes: [replaceFix(file, site, [name], false, length)],
      });
    });
  },
};
