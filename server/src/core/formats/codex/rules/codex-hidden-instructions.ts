import { child, dirname } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { lineAround } from '../../../text';
import { OBSERVED } from '../evidence';
import { INSTRUCTIONS, OVERRIDE } from '../settings';

export const codexHiddenInstructions: Rule = {
  id: 'codex-hidden-instructions',
  severity: 'info',
  summary: '`AGENTS.override.md` hides the `AGENTS.md` beside it.',
  reason:
    'Codex loads one file a folder. Unlike `CLAUDE.local.md`, the override replaces the shared file rather than adding to it.',
  evidence: OBSERVED,
  kinds: ['codex/instructions'],
  examples: {
    wrong: { 'AGENTS.md': 'Run the tests.\n', 'AGENTS.override.md': 'Answer briefly.\n' },
    right: { 'AGENTS.override.md': 'Run the tests. Answer briefly.\n' },
  },
  check({ project, path, text }, report) {
    if (!path.endsWith(`/${OVERRIDE}`) || !project.files.isFile(child(dirname(path), INSTRUCTIONS))) return;
    report({
      range: lineAround(text, 0),
      message: `Codex loads this file in place of the ${INSTRUCTIONS} beside it, not in addition.`,
    });
  },
};
