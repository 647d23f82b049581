import { basename } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { lineAround } from '../../../text';
import { DOCUMENTED } from '../evidence';

export const cursorLegacyRules: Rule = {
  id: 'cursor-legacy-rules',
  severity: 'info',
  summary: "`.cursorrules` is Cursor's old instruction file.",
  reason: 'A later version may stop reading it. `AGENTS.md` does the same job, for other runtimes too.',
  evidence: DOCUMENTED,
  kinds: ['cursor/instructions'],
  examples: { wrong: { '.cursorrules': 'Use tabs.\n' }, right: { 'AGENTS.md': 'Use tabs.\n' } },
  check({ path, text }, report) {
    if (basename(path) !== '.cursorrules') return;
    report({
      range: lineAround(text, 0),
      message: 'Cursor has retired .cursorrules in favour of AGENTS.md and .cursor/rules.',
    });
  },
};
