import { MAX_NESTING } from '../limits';
import { lineAround } from '../text';
import type { Rule } from './rule';

export const unreadableFile: Rule = {
  id: 'unreadable-file',
  severity: 'warning',
  summary: 'A file could not be checked.',
  reason:
    `Agentwright reads regular UTF-8 files of up to 10 MB, with data nested up to ${MAX_NESTING} levels and a bounded ` +
    'expansion of YAML aliases. Anything else is refused, and the other files are still checked.',
  evidence: { basis: 'specified', source: "Agentwright's own limits" },
  kinds: () => true,
  examples: {
    wrong: { '.agentwright.json': '-> missing.json' },
    right: { '.agentwright.json': '{}\n' },
  },
  check(file, report) {
    const cause = file.document.refusal ?? file.data.problems.find(({ code }) => code === 'limit')?.message;
    if (!cause) return;
    const { start, end } = lineAround(file.text, 0);
    report({ range: { start, end: Math.min(end, start + 80) }, message: `This file was not checked: ${cause}.` });
  },
};
