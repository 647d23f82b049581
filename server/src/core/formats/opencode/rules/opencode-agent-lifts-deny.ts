import { addTo } from '../../../groups';
import type { Rule } from '../../../rules/rule';
import { count } from '../../../words';
import { OBSERVED } from '../evidence';
import {
  describe,
  effective,
  LaterRules,
  permissionsIn,
  ruleHolders,
  sessionPermissions,
  type WrittenPermission,
} from '../permissions';

export const opencodeAgentLiftsDeny: Rule = {
  id: 'opencode-agent-lifts-deny',
  severity: 'warning',
  summary: 'An OpenCode agent allows a whole tool, and with it what the project denies.',
  reason:
    "An agent's rules come after the project's and the last match wins, so `bash: allow` or `tools: {bash: true}` " +
    'lifts every deny for shell commands. Leave the tool out, or repeat the denies after the allow.',
  evidence: OBSERVED,
  kinds: ['opencode/config', 'opencode/agent'],
  warnsEach: true,
  examples: {
    wrong: {
      'opencode.json': '{ "permission": { "bash": { "git push *": "deny" } } }\n',
      '.opencode/agents/fixer.md': '---\ndescription: Fixes tests.\npermission:\n  bash: allow\n---\n\nFix them.\n',
    },
    right: {
      'opencode.json': '{ "permission": { "bash": { "git push *": "deny" } } }\n',
      '.opencode/agents/fixer.md':
        '---\ndescription: Fixes tests.\npermission:\n  bash:\n    "*": allow\n    git push *: deny\n---\n\nFix them.\n',
    },
  },
  check(file, report) {
    const agents = ruleHolders(file).filter(({ isAgent }) => isAgent);
    if (agents.length === 0) return;
    const session = sessionPermissions(file.project, file.place.root);
    // Denying a whole tool and granting it to one agent is the usual way to hand it out, and so is repeating a pattern.
    const denies = effective(session).filter(({ action, pattern }) => action === 'deny' && pattern !== '*');
    for (const { node } of agents) {
      const own = permissionsIn(file.path, node);
      if (!own.some(({ action }) => action === 'allow')) continue;
      const indexed = new LaterRules(own);
      const lifted = new Map<WrittenPermission, WrittenPermission[]>();
      for (const deny of denies) {
        const winner = indexed.overriding(deny);
        if (winner?.action === 'allow' && winner.pattern !== deny.pattern) addTo(lifted, winner, deny);
      }
      for (const [allow, [first, ...others]] of lifted) {
        if (!first) continue;
        const more = others.length > 0 ? ` and ${count(others.length, 'other rule')}` : '';
        report({
          range: allow.range,
          message: `OpenCode lets this agent past the deny of ${describe(first)}${more}: an agent's rules come last and win.`,
          related: [{ path: first.path, range: first.range, message: 'The deny that is lifted.' }],
        });
      }
    }
  },
};
