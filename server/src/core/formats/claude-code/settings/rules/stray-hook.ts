import type { Change } from '../../../../change';
import type { AgentFile } from '../../../../project/agent-file';
import type { Rule } from '../../../../rules/rule';
import { isWellFormed } from '../../../../rules/schema-faults';
import { entriesOf, itemsOf } from '../../../../syntax/tree';
import { contains } from '../../../../text';
import { nearest, quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { eventNames, isEvent, isGuardingEvent } from '../../hooks/events';
import { moveEntry } from '../json-edits';
import { FILE_IS_VOID } from '../kinds';
import { type StrayHook, strayHooks } from '../stray-hooks';

/** Without the `hooks` wrapper at all, `missing-wrapper` has the better cure. */
function strayInPlugin(file: AgentFile): StrayHook[] {
  const map = file.data.root;
  if (map?.type !== 'map' || !file.entry('hooks')) return [];
  const stray = entriesOf(map).filter(({ key, value }) => isGuardingEvent(key) && itemsOf(value).length > 0);
  return stray.map((entry) => ({ map, entry }));
}

function move(file: AgentFile, { map, entry }: StrayHook): [event: string, change: Change] | undefined {
  const event = isEvent(entry.key) ? entry.key : nearest(entry.key, eventNames());
  const hooks = file.node('hooks');
  const isInsideHooks = hooks && contains(hooks, map);
  const change = event && !isInsideHooks ? moveEntry(file, map, entry, ['hooks', event]) : undefined;
  return event && change ? [event, change] : undefined;
}

const group = '[{ "hooks": [{ "type": "command", "command": "lint-call" }] }]';

export const strayHook: Rule = {
  id: 'stray-hook',
  severity: 'error',
  summary: 'A hook that could guard something stands outside `hooks`, which voids the file.',
  reason:
    'When Claude Code finds `PreToolUse`, `PermissionRequest` or a list of hook groups where it cannot load them, ' +
    'it applies nothing from that file, because the other settings may rely on the hook. ' +
    '`hooks` must map each event to its groups.',
  evidence: OBSERVED,
  kinds: ['claude-code/settings', 'claude-code/plugin-hooks'],
  supersedes: ['unknown-key', 'misspelt-key', 'invalid-value', 'misplaced-setting'],
  examples: {
    wrong: { '.claude/settings.json': `{\n  "PreToolUse": ${group}\n}\n` },
    right: { '.claude/settings.json': `{\n  "hooks": { "PreToolUse": ${group} }\n}\n` },
  },
  check(file, report) {
    if (!isWellFormed(file)) return;
    const isPlugin = file.kind.id === 'claude-code/plugin-hooks';
    for (const stray of isPlugin ? strayInPlugin(file) : strayHooks(file.data.root)) {
      const { key, keyRange } = stray.entry;
      const cause =
        key === 'hooks'
          ? 'a list named "hooks" counts only in a group, as in "hooks": { "Stop": [{ "hooks": [...] }] }'
          : `${quote(key)} holds hooks, which count only under an event directly in "hooks"`;
      const [event, change] = move(file, stray) ?? [];
      report({
        range: keyRange,
        message: `${isPlugin ? 'Claude Code refuses the whole plugin' : FILE_IS_VOID}: ${cause}.`,
        fixes: change ? [{ title: `Move to hooks.${event}`, safe: false, change }] : [],
      });
    }
  },
};
