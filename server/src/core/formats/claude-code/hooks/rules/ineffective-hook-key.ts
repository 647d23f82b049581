import { editChange } from '../../../../change';
import type { AgentFile } from '../../../../project/agent-file';
import type { Rule } from '../../../../rules/rule';
import { removeEntries } from '../../../../syntax/edits';
import { entryOf, nodeAt, plainValue } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { INVOCABLE_KINDS } from '../../skills/kinds';
import { withHook } from '../examples';
import { HOOK_KINDS, type Hook, hooksIn } from '../hooks';

/** Each key that does nothing on this handler, with what happens instead. */
function idleKeys(file: AgentFile, { group, node }: Hook): [key: string, consequence: string][] {
  const given = (key: string): unknown => plainValue(nodeAt(node, key));
  const found: [string, string][] = [];
  const repeats = !/^(?:Session|Setup)/.test(group.event);
  if (given('once') === true && repeats && !INVOCABLE_KINDS.includes(file.kind.id))
    found.push(['once', 'here and runs the hook every time']);
  if (given('onFailure') === 'block' && given('async') === true)
    found.push(['onFailure', 'beside "async": it does not wait for the hook, so a failure blocks nothing']);
  else if (given('onFailure') === 'block' && group.event === 'Stop')
    found.push(['onFailure', 'on Stop and ends the turn when the hook fails']);
  return found;
}

export const ineffectiveHookKey: Rule = {
  id: 'ineffective-hook-key',
  severity: 'warning',
  summary: "A handler's `once` or `onFailure` does nothing where it stands.",
  reason:
    '`once` has no effect in settings, plugins and subagents. `"onFailure": "block"` has none on a hook that runs in the ' +
    'background, or on Stop.',
  evidence: OBSERVED,
  kinds: HOOK_KINDS,
  examples: {
    wrong: withHook('PreToolUse', {}, { command: 'lint-call', async: true, onFailure: 'block' }),
    right: withHook('PreToolUse', {}, { command: 'lint-call', onFailure: 'block' }),
  },
  check(file, report) {
    for (const hook of hooksIn(file)) {
      for (const [key, consequence] of idleKeys(file, hook)) {
        const entry = entryOf(hook.node, key);
        if (!entry) continue;
        const change = editChange(file.path, ...removeEntries(file.text, hook.node, entry));
        report({
          range: entry.keyRange,
          message: `Claude Code ignores "${key}" ${consequence}.`,
          fixes: [{ title: `Remove "${key}"`, safe: false, change }],
        });
      }
    }
  },
};
