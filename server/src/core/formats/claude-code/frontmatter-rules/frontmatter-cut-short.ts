import { editChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Rule } from '../../../rules/rule';
import { findFrontmatter } from '../../../syntax/frontmatter';
import { type Range, span } from '../../../text';
import { OBSERVED } from '../evidence';
import { claudeFrontmatter } from '../frontmatter';
import { lossOf, readsKeys } from './losses';

/** What the author meant as frontmatter and Claude Code takes for the body, from the dashes on. */
export function earlyCloser({ text, data }: AgentFile): Range | undefined {
  const end = data.range?.end;
  if (end === undefined || text[end - 1] === '\n') return undefined;
  const meant = findFrontmatter(text)?.range.end;
  return meant === undefined ? undefined : span(end, meant);
}

const skill = (dash: string): Record<string, string> => ({
  '.claude/skills/ship/SKILL.md': `---\ndescription: Ships a release ${dash} ask first.\ndisable-model-invocation: true\n---\n\nShip.\n`,
});

export const frontmatterCutShort: Rule = {
  id: 'frontmatter-cut-short',
  severity: 'error',
  summary: 'Three dashes inside the frontmatter end it early.',
  reason:
    'Claude Code ends the block at the next `---` anywhere, also in the middle of a line, a comment or a quoted value. ' +
    'The keys after it become body text. If the cut leaves a quote open, all keys are lost.',
  evidence: OBSERVED,
  kinds: readsKeys,
  examples: { wrong: skill('---'), right: skill('—') },
  check(file, report) {
    const lost = earlyCloser(file);
    if (!lost) return;
    const edits = [...file.text.slice(lost.start, lost.end).matchAll(/-{3,}/g)].map(({ 0: dashes, index }) => ({
      range: span(lost.start + index, lost.start + index + dashes.length),
      text: '—',
    }));
    const loss = file.document.read(claudeFrontmatter).state === 'failed' ? lossOf(file) : undefined;
    report({
      range: edits[0]?.range ?? lost,
      severity: loss?.severity ?? 'warning',
      effect: loss?.effect,
      message: `${loss?.effect ?? 'Claude Code reads the rest of the frontmatter as body text'}: the block ends at these dashes.`,
      fixes: [{ title: 'Replace the dashes with "—"', safe: false, change: editChange(file.path, ...edits) }],
    });
  },
};
