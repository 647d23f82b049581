import { replaceChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { BOM, span } from '../../../text';
import { OBSERVED } from '../evidence';

export const codexInvalidStarlark: Rule = {
  id: 'codex-invalid-starlark',
  severity: 'error',
  summary: 'A `.rules` file is not valid Starlark.',
  reason:
    '`.codex/rules` holds a program that decides about commands, not prose. Codex does not start while it fails to load.',
  evidence: OBSERVED,
  kinds: ['codex/rules'],
  examples: {
    wrong: { '.codex/rules/team.rules': 'Never push to main.\n' },
    right: { '.codex/rules/team.rules': 'prefix_rule(pattern = ["git", "push"], decision = "forbidden")\n' },
  },
  check({ data, text, path }, report) {
    const [problem] = data.problems;
    if (!problem) return;
    report({
      range: problem.range,
      message: `Codex does not start: this file is not valid Starlark (${problem.message}).`,
      fixes: text.startsWith(BOM)
        ? [{ title: 'Remove the byte-order mark', safe: false, change: replaceChange(path, span(0, 1), '') }]
        : [],
    });
  },
};
