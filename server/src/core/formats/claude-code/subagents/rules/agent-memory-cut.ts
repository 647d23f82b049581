import type { ExampleFiles, Rule } from '../../../../rules/rule';
import { lineAround } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { agentMemoryKind } from '../kinds';

const MOST_LINES = 200;
const MOST_CHARACTERS = 25_000;

/** Where the text that is left out starts. */
function cutIn(text: string): number | undefined {
  const start = text.length - text.trimStart().length;
  const lines = text.trim().split('\n', MOST_LINES);
  const kept = Math.min(lines.join('\n').length, MOST_CHARACTERS);
  return kept < text.trim().length ? start + kept + 1 : undefined;
}

const memory = (lines: number): ExampleFiles => ({
  '.claude/agent-memory/reviewer/MEMORY.md': '- A note.\n'.repeat(lines),
});

export const agentMemoryCut: Rule = {
  id: 'agent-memory-cut',
  severity: 'info',
  summary: "A subagent's `MEMORY.md` is longer than the part that it is given.",
  reason:
    'The subagent starts with the first 200 lines or 25,000 characters. Keep the file as an index of other files.',
  evidence: OBSERVED,
  kinds: [agentMemoryKind.id],
  examples: { wrong: memory(MOST_LINES + 1), right: memory(2) },
  check({ text }, report) {
    const cut = cutIn(text);
    if (cut === undefined) return;
    report({
      range: lineAround(text, cut),
      message:
        'Claude Code starts the subagent without its memory from here on: it gives 200 lines or 25,000 characters.',
    });
  },
};
