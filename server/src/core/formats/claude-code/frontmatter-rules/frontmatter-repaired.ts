import { editChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { OBSERVED } from '../evidence';
import { claudeFrontmatter, repairs } from '../frontmatter';
import { readsKeys } from './losses';

const command = (hint: string): Record<string, string> => ({
  '.claude/commands/compare.md': `---\nargument-hint: ${hint}\n---\n\nCompare $0 with $1.\n`,
});

export const frontmatterRepaired: Rule = {
  id: 'frontmatter-repaired',
  severity: 'info',
  summary: 'The frontmatter is not valid YAML, but Claude Code repairs it.',
  reason:
    'The file works in Claude Code today. Stricter tools refuse it, and so does Claude Code once a value is wrapped or ' +
    'a `>` block is added. The fix writes down what Claude Code already reads.',
  evidence: OBSERVED,
  kinds: readsKeys,
  supersedes: ['syntax-error'],
  examples: { wrong: command('[from] [to]'), right: command('"[from] [to]"') },
  check(file, report) {
    const { state, range, strictProblems } = file.document.read(claudeFrontmatter);
    const [first] = strictProblems;
    if (state !== 'repaired' || !range || !first) return;
    report({
      range: first.range,
      message: `Claude Code repairs this, but stricter tools refuse the file: it is not valid YAML (${first.message}).`,
      fixes: [
        {
          title: 'Write it as Claude Code reads it',
          safe: true,
          change: editChange(file.path, ...repairs(file.text, range)),
        },
      ],
    });
  },
};
