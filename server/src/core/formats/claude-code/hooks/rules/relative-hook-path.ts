import { stringFix } from '../../../../rules/fixes';
import type { Rule } from '../../../../rules/rule';
import { nodeAt, rangeInString } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { startFolderOf } from '../../folders';
import { settingAt } from '../../skills/entry';
import { isMissing, liesBesideHook, type Script, scriptsIn, targetOf } from '../commands';
import { withScript } from '../examples';
import { HOOK_KINDS } from '../hooks';

/** Hooks of these events log or notify, and can neither block nor answer. */
const ONLOOKERS = ['Notification', 'SessionEnd', 'SubagentStart'];

function anchored({ hook, path }: Script, variable: string): string {
  const full = `\${${variable}}/${path.replace(/^\.\//, '')}`;
  return nodeAt(hook.node, 'args') ? full : `"${full}"`;
}

export const relativeHookPath: Rule = {
  id: 'relative-hook-path',
  severity: 'warning',
  summary: "A hook's script has a relative path, which breaks when the model changes folder.",
  reason:
    "Hooks run in the session's current folder, which follows every `cd`. Start the path with " +
    '`"$CLAUDE_PROJECT_DIR"`, or in a plugin or skill with `"$CLAUDE_PLUGIN_ROOT"`.',
  evidence: OBSERVED,
  kinds: HOOK_KINDS,
  examples: {
    wrong: withScript('sh .claude/hooks/guard.sh'),
    right: withScript('sh "$CLAUDE_PROJECT_DIR/.claude/hooks/guard.sh"'),
  },
  check(file, report) {
    for (const script of file.derive(scriptsIn)) {
      if (script.anchor !== 'current') continue;
      const { node, word, hook } = script;
      const isBundled = liesBesideHook(file, script);
      const variable = isBundled ? 'CLAUDE_PLUGIN_ROOT' : 'CLAUDE_PROJECT_DIR';
      const isAtStart = hook.group.event === 'SessionStart' || hook.group.event === 'Setup';
      const staysPut = settingAt(file.project, startFolderOf(file), 'env', 'CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR');
      const target = targetOf(script);
      const isAbsent = target !== undefined && script.isOptional && isMissing(file, target);
      report({
        range: rangeInString(file.text, node, word.start, word.end),
        severity: (isAtStart || staysPut || isAbsent) && !isBundled ? 'info' : 'warning',
        cause: variable,
        isSlight: !isBundled && ONLOOKERS.includes(hook.group.event),
        message: isBundled
          ? `Claude Code looks for this script in the session's current folder, not in the ${file.place.scope === 'plugin' ? 'plugin' : 'skill'}.`
          : 'Claude Code runs hooks in the current folder, so this script is not found once the model has used cd.',
        fixes: script.path.includes('"')
          ? []
          : [stringFix(file, node, word, anchored(script, variable), `Start from $${variable}`)],
      });
    }
  },
};
