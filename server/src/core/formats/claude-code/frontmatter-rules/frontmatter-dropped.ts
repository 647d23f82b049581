import { editChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { OBSERVED } from '../evidence';
import { claudeFrontmatter } from '../frontmatter';
import { brokenEntries, requotingEdits } from './broken-entries';
import { earlyCloser } from './frontmatter-cut-short';
import { lossOf, readsKeys } from './losses';

const agent = (description: string): Record<string, string> => ({
  '.claude/agents/scout.md': `---\nname: scout\ndescription: ${description}\n---\n\nSearch.\n`,
});

export const frontmatterDropped: Rule = {
  id: 'frontmatter-dropped',
  severity: 'error',
  summary: 'The frontmatter does not parse, even after the repair that Claude Code tries.',
  reason:
    'When YAML fails, Claude Code quotes the one-line values that hold special characters and tries once more. If that ' +
    'fails too, every key is lost without a word: a subagent vanishes, a skill or command loses its description and ' +
    '`disable-model-invocation`, and a rule loads everywhere. The repair also quotes the `>` or `|` of a block, so a ' +
    'fault that is harmless alone is fatal beside one.',
  evidence: OBSERVED,
  kinds: readsKeys,
  supersedes: ['syntax-error'],
  warnsEach: true,
  examples: {
    wrong: agent('Finds files. Use when: a name\n  is unknown.'),
    right: agent('"Finds files. Use when: a name is unknown."'),
  },
  check(file, report) {
    const { state, range: block, problems } = file.document.read(claudeFrontmatter);
    const [first] = problems;
    if (state !== 'failed' || !block || !first || first.code === 'limit' || earlyCloser(file)) return;
    const entries = brokenEntries(file.text, block);
    const culprit = entries.find(({ isHopeless }) => isHopeless) ?? entries[0];
    const edits = requotingEdits(file.text, block, entries);
    const { severity, effect } = lossOf(file);
    const aside = culprit?.isHopeless === false ? ', and its repair breaks another value' : '';
    report({
      range: culprit?.range ?? first.range,
      severity,
      effect,
      message: `${effect}: the frontmatter is not valid YAML (${culprit?.cause ?? first.message})${aside}.`,
      // Keys that come to life can approve tools.
      fixes:
        edits.length > 0
          ? [{ title: 'Write the value as valid YAML', safe: false, change: editChange(file.path, ...edits) }]
          : [],
    });
  },
};
