import { stem } from '../../../../paths';
import type { Rule } from '../../../../rules/rule';
import { lineAround } from '../../../../text';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { mainDefinition } from '../shadowing';

export const readmeIsLoaded: Rule = {
  id: 'readme-is-loaded',
  severity: 'info',
  summary: 'A README becomes a command or a subagent.',
  reason:
    "Every Markdown file below `commands/`, or below a plugin's `agents/`, is loaded. A README there takes a place in the listing that the model reads in every conversation.",
  evidence: OBSERVED,
  kinds: ['claude-code/command', 'claude-code/plugin-subagent'],
  supersedes: ['missing-description'],
  examples: {
    wrong: { '.claude/commands/README.md': '# Our commands\n' },
    right: { '.claude/README.md': '# Our commands\n' },
  },
  check(file, report) {
    if (stem(file.path) !== 'README' || file.data.range) return;
    report({
      range: lineAround(file.text, 0),
      message: `Claude Code offers this README as the ${file.kind.role} ${quote(mainDefinition(file)?.name ?? 'README')}.`,
    });
  },
};
