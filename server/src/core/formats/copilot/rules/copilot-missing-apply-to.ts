import { replaceChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { lineAround, lineBreakOf, span, textStart } from '../../../text';
import { DOCUMENTED } from '../evidence';

export const copilotMissingApplyTo: Rule = {
  id: 'copilot-missing-apply-to',
  severity: 'info',
  summary: 'A rule has no `applyTo`, so Copilot CLI always loads it and VS Code does not.',
  reason: 'With `applyTo: "**"` both load it in every session; with narrower globs both load it for matching files.',
  evidence: DOCUMENTED,
  kinds: ['copilot/rule'],
  examples: {
    wrong: { '.github/instructions/style.instructions.md': 'Use tabs.\n' },
    right: { '.github/instructions/style.instructions.md': '---\napplyTo: "**"\n---\n\nUse tabs.\n' },
  },
  check({ data, text, path }, report) {
    // A misspelt or misplaced key has a rule of its own.
    if (/^(?:apply[-_]?to|paths|globs)\s*:/im.test(text) || data.problems.length > 0) return;
    const lineBreak = lineBreakOf(text);
    const key = `applyTo: "**"${lineBreak}`;
    const change = data.range
      ? replaceChange(path, span(data.range.end), key)
      : replaceChange(path, span(textStart(text)), `---${lineBreak}${key}---${lineBreak}${lineBreak}`);
    report({
      range: lineAround(text, 0),
      message: 'Without "applyTo", Copilot CLI always loads this rule, while VS Code does not apply it by itself.',
      fixes: [{ title: 'Apply the rule to every file', safe: false, change }],
    });
  },
};
