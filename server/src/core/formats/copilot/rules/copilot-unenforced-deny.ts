import type { Rule } from '../../../rules/rule';
import { entryOf, itemsOf } from '../../../syntax/tree';
import { OBSERVED } from '../evidence';

export const copilotUnenforcedDeny: Rule = {
  id: 'copilot-unenforced-deny',
  severity: 'info',
  summary: "The project also uses Copilot, which does not enforce the deny rules of Claude Code's settings.",
  reason: 'Copilot runs the hooks of that file but ignores its permissions. Use `--deny-tool`, or a `PreToolUse` hook.',
  evidence: OBSERVED,
  kinds: ['copilot/guest-settings'],
  examples: {
    wrong: {
      '.github/copilot-instructions.md': 'Use tabs.\n',
      '.claude/settings.json': '{ "permissions": { "deny": ["Read(.env)"] } }\n',
    },
    right: { '.claude/settings.json': '{ "permissions": { "deny": ["Read(.env)"] } }\n' },
  },
  check(file, report) {
    const deny = entryOf(file.node('permissions'), 'deny');
    if (!deny || itemsOf(deny.value).length === 0) return;
    report({
      range: deny.keyRange,
      message: 'Copilot enforces none of these rules: only --deny-tool or a hook stops it.',
    });
  },
};
