import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { liveKeys } from '../../frontmatter';
import { subagentWith } from '../../skills/rules/examples';
import { SUBAGENT_KINDS } from '../../subagents/kinds';
import { sitesIn } from '../sites';

export const emptyToolList: Rule = {
  id: 'empty-tool-list',
  severity: 'warning',
  summary: 'A subagent has a `tools` key that names nothing, and so has no tools.',
  reason:
    'Without the key a subagent gets every tool. With a blank value, `[]` or a map it gets none, although Claude Code lists it as ' +
    'having "All tools", and so hands it work that it cannot do.',
  evidence: OBSERVED,
  kinds: SUBAGENT_KINDS,
  supersedes: ['invalid-value'],
  warnsEach: true,
  examples: { wrong: subagentWith('tools:'), right: subagentWith('tools: Read, Grep') },
  check(file, report) {
    const entry = liveKeys(file) ? file.entry('tools') : undefined;
    if (!entry || sitesIn(file).some(({ rule }) => rule.list === 'allow')) return;
    const { keyRange, value } = entry;
    const cause =
      value.type === 'map' ? '"tools" takes a list of names, not a map' : 'leave "tools" out to give it all of them';
    report({
      range: {
        start: keyRange.start,
        end: Math.max(keyRange.end, value.type === 'map' && !value.inline ? value.start + 1 : value.end),
      },
      message: `Claude Code gives this subagent no tools, although it lists it with "All tools": ${cause}.`,
    });
  },
};
