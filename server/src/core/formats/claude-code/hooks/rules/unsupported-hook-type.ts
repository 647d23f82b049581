import type { Rule } from '../../../../rules/rule';
import { rangeInString } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { isListed, table } from '../../settings/tables';
import { withHook } from '../examples';
import { HOOK_KINDS, hooksIn, stringNode } from '../hooks';

export const unsupportedHookType: Rule = {
  id: 'unsupported-hook-type',
  severity: 'warning',
  summary: 'A handler is of a type that its event does not run.',
  reason:
    'A `prompt` or `agent` handler needs a conversation, which events such as SessionStart and SessionEnd lack. ' +
    '`http` handlers are skipped on SessionStart and Setup. A `command` handler runs on every event.',
  evidence: OBSERVED,
  kinds: HOOK_KINDS,
  examples: {
    wrong: withHook('SessionStart', {}, { type: 'prompt', prompt: 'Read the open issues.' }),
    right: withHook('SessionStart', {}, { command: 'gh issue list' }),
  },
  check(file, report) {
    for (const { group, node } of hooksIn(file)) {
      const type = stringNode(node, 'type');
      const events = type && table('hooks', 'eventsWithoutType').properties?.[type.value];
      if (!events || !isListed(events, group.event)) continue;
      report({
        range: rangeInString(file.text, type),
        message: `Claude Code does not run "${type.value}" hooks on ${group.event}. A "command" hook works there.`,
      });
    }
  },
};
