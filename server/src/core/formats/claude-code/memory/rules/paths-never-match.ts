import { replaceChange } from '../../../../change';
import type { Fix, Rule } from '../../../../rules/rule';
import { span } from '../../../../text';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { deadPatterns } from '../dead-patterns';
import { RULE } from '../kinds';

export const pathsNeverMatch: Rule = {
  id: 'paths-never-match',
  severity: 'warning',
  summary: 'A `paths` pattern can never match.',
  reason:
    'Patterns work as in `.gitignore`, from the folder that holds `.claude`. They cannot start with `./` or be ' +
    'absolute, and know no backslashes, extended globs or spaces between patterns. Brackets form a character ' +
    'class. A `!` pattern cannot take a file out of a folder that matched, and `src/**` matches the folder.',
  evidence: OBSERVED,
  kinds: [RULE, 'claude-code/skill'],
  examples: {
    wrong: { '.claude/rules/api.md': '---\npaths:\n  - "./src/**"\n---\n\nValidate input.\n' },
    right: { '.claude/rules/api.md': '---\npaths:\n  - "src/**"\n---\n\nValidate input.\n' },
  },
  check(file, report) {
    // A plugin's skill waits for no pattern.
    if (file.kind.role === 'skill' && file.place.scope === 'plugin') return;
    for (const { pattern, cause, instead } of deadPatterns(file)) {
      const { node, index, written, range } = pattern;
      const fixes: Fix[] = [];
      if (instead && node.style !== 'block') {
        const value = node.value.slice(0, index) + instead + node.value.slice(index + written.length);
        const change = replaceChange(file.path, span(node.start, node.end), JSON.stringify(value));
        fixes.push({ title: `Change to ${instead}`, safe: false, change });
      }
      const effect = written.startsWith('!') ? 'leaves out no file for' : 'matches no file to';
      report({ range, fixes, message: `Claude Code ${effect} ${quote(written)}: ${cause}.` });
    }
  },
};
