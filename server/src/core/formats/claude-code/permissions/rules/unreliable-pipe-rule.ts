import { decide } from '../../../../permissions/decide';
import type { Rule } from '../../../../rules/rule';
import { parseShell } from '../../../../syntax/shell';
import { OBSERVED } from '../../evidence';
import { rulesAround } from '../overlaps';
import { SETTINGS_KIND, sitesIn } from '../sites';
import { settingsWith } from './examples';

/** Each is tried against all rules, so a generated file is only sampled. */
const MAX_TRIED = 20;

export const unreliablePipeRule: Rule = {
  id: 'unreliable-pipe-rule',
  severity: 'warning',
  summary: 'A deny rule spans a pipe whose stages are all allowed, so it does not stop it.',
  reason:
    'Claude Code first judges each stage of a pipeline alone. It tries a wildcard on the whole line only when some stage is not ' +
    'approved. Deny one of the stages instead, or stop allowing it.',
  evidence: OBSERVED,
  kinds: [SETTINGS_KIND],
  examples: {
    wrong: settingsWith({ allow: ['Bash(curl:*)', 'Bash(python3:*)'], deny: ['Bash(curl * | python3)'] }),
    right: settingsWith({ allow: ['Bash(curl:*)'], deny: ['Bash(curl * | python3)'] }),
  },
  check(file, report) {
    const piped = sitesIn(file).filter(
      ({ rule }) => rule.list === 'deny' && rule.tool === 'Bash' && rule.text.includes('|'),
    );
    for (const { rule, range } of piped.slice(0, MAX_TRIED)) {
      if (rule.state !== 'live' || rule.pattern.kind !== 'command' || rule.pattern.match !== 'wildcard') continue;
      const argument = rule.pattern.text
        .replace(/ ?\*$/, '')
        .replace(/ ?\* ?/g, ' x ')
        .trim();
      if (!parseShell(argument).commands.some(({ joinedBy }) => joinedBy === '|')) continue;
      const { decision, parts } = decide(
        { ...file.derive(rulesAround), mode: 'default' },
        { text: '', tool: 'Bash', argument },
      );
      if (decision !== 'allow') continue;
      const related = parts.flatMap(({ by }) =>
        by ? { path: by.source.path, range: by.range, message: 'This allows a stage' } : [],
      );
      report({
        range,
        related,
        message: 'Claude Code runs such a pipeline in spite of this rule: each of its stages is allowed on its own.',
      });
    }
  },
};
