import type { Rule } from '../../../rules/rule';
import { lineAround } from '../../../text';
import { count } from '../../../words';
import { instructionShares } from '../context';
import { OBSERVED } from '../evidence';
import { instructionBudget } from '../settings';

const TEXT = '# Notes\n\nRun the tests before each commit.\n';

export const codexInstructionsCut: Rule = {
  id: 'codex-instructions-cut',
  severity: 'warning',
  summary: 'Instruction files exceed the budget that Codex gives them together.',
  reason:
    "All files from the repository's root down to the working folder share `project_doc_max_bytes`, by default " +
    '32,768. The file that crosses it is cut at that byte, and deeper ones are dropped.',
  evidence: OBSERVED,
  kinds: ['codex/instructions'],
  examples: {
    wrong: { '.codex/config.toml': 'project_doc_max_bytes = 20\n', 'AGENTS.md': TEXT },
    right: { '.codex/config.toml': 'project_doc_max_bytes = 65536\n', 'AGENTS.md': TEXT },
  },
  check({ project, path, place, text }, report) {
    const share =
      place.scope === 'user' ? undefined : instructionShares(project, place.root).find((each) => each.path === path);
    const budget = share?.isCut ? instructionBudget(project, place.root) : 0;
    // A budget of 0 switches the files off on purpose.
    if (!share || budget === 0 || text.slice(share.kept.length).trim() === '') return;
    const effect = share.kept === '' ? 'Codex drops this file' : 'Codex cuts this file here';
    report({
      range: lineAround(text, share.kept.length + text.slice(share.kept.length).search(/\S/)),
      message: `${effect}: the instruction files from the root down share ${count(budget, 'byte')}. Shorten them, or raise project_doc_max_bytes.`,
    });
  },
};
