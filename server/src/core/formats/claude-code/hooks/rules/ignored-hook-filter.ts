import { editChange } from '../../../../change';
import type { Rule } from '../../../../rules/rule';
import { removeEntries } from '../../../../syntax/edits';
import { entryOf, isString, rangeInString } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { ignoresMatcher, isToolEvent } from '../events';
import { withHook } from '../examples';
import { HOOK_KINDS, hookGroups } from '../hooks';
import { addCondition } from '../move-condition';

export const ignoredHookFilter: Rule = {
  id: 'ignored-hook-filter',
  severity: 'warning',
  summary: 'A filter is ignored, so the hook runs more often than it seems to.',
  reason:
    '`if` counts only on a handler, not beside `matcher`. Events such as Stop and UserPromptSubmit have nothing to match and always fire.',
  evidence: OBSERVED,
  kinds: HOOK_KINDS,
  supersedes: ['unknown-key'],
  examples: {
    wrong: withHook('PreToolUse', { matcher: 'Bash', if: 'Bash(git *)' }),
    right: withHook('PreToolUse', { matcher: 'Bash' }, { command: 'lint-call', if: 'Bash(git *)' }),
  },
  check(file, report) {
    for (const group of hookGroups(file)) {
      const { event, node, matcher } = group;
      if (matcher && ignoresMatcher(event) && !/^(\.?[*+])?$/.test(matcher.value)) {
        report({
          range: rangeInString(file.text, matcher),
          severity: [event.toLowerCase(), 'all', 'always', '**'].includes(matcher.value.toLowerCase())
            ? 'info'
            : 'warning',
          message: `Claude Code ignores the matcher on ${event} and runs these hooks every time.`,
        });
      }
      const condition = entryOf(node, 'if');
      if (!condition) continue;
      const added = isString(condition.value) && isToolEvent(event) && addCondition(file, group, condition.value.value);
      const change = added && editChange(file.path, ...added, ...removeEntries(file.text, node, condition));
      report({
        range: condition.keyRange,
        message: 'Claude Code ignores "if" on a group and runs these hooks unfiltered: it belongs on each handler.',
        fixes: change ? [{ title: 'Move "if" to the handlers', safe: false, change }] : [],
      });
    }
  },
};
