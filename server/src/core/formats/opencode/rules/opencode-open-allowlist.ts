import { editChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Rule } from '../../../rules/rule';
import { insertEntry } from '../../../syntax/edits';
import { entriesOf, entryOf, type MapEntry, nodeAt, plainValue } from '../../../syntax/tree';
import { listOf } from '../../../words';
import { OBSERVED } from '../evidence';
import { deciding, permissionsIn, ruleHolders, sessionPermissions } from '../permissions';

function prepend({ path, text, data }: AgentFile, { value }: MapEntry, setting: string | boolean): Fix[] {
  const first = entriesOf(value)[0]?.keyRange.start;
  if (value.type !== 'map' || first === undefined) return [];

  const rule = `"*": ${data.syntax === 'json' ? JSON.stringify(setting) : setting}`;
  const change = editChange(path, insertEntry(text, value, first, rule));
  return [{ title: `Start with ${rule}`, safe: false, change }];
}

function holdsOnly({ value }: MapEntry, setting: string | boolean): boolean {
  const entries = entriesOf(value);
  return entries.length > 0 && entries.every((each) => !/^\*+$/.test(each.key) && plainValue(each.value) === setting);
}

export const opencodeOpenAllowlist: Rule = {
  id: 'opencode-open-allowlist',
  severity: 'warning',
  summary: 'A list of what OpenCode may do restricts nothing, because everything else is allowed too.',
  reason:
    'OpenCode allows what no rule matches. An allowlist starts with `"*": ask`, `"*": deny` or, under `tools`, `"*": false`.' +
    ' An entry in `permission` replaces the one in `tools`, so `bash: false` there does not close the list.',
  evidence: OBSERVED,
  kinds: ['opencode/config', 'opencode/agent'],
  warnsEach: true,
  examples: {
    wrong: {
      '.opencode/agents/scout.md':
        '---\ndescription: Finds files.\ntools:\n  read: true\n  grep: true\n---\n\nSearch.\n',
    },
    right: {
      '.opencode/agents/scout.md':
        '---\ndescription: Finds files.\npermission:\n  "*": deny\n  read: allow\n  grep: allow\n---\n\nSearch.\n',
    },
  },
  check(file, report) {
    for (const { node, isAgent } of ruleHolders(file)) {
      const isOpen = (tool: string): boolean => {
        const rules = [...sessionPermissions(file.project, file.place.root), ...permissionsIn(file.path, node)];
        return rules.every((rule) => rule.action === 'allow' || !deciding([{ ...rule, pattern: '*' }], tool, '*'));
      };
      for (const tool of ['bash', 'edit']) {
        const entry = entryOf(nodeAt(node, 'permission'), tool);
        if (!entry || !holdsOnly(entry, 'allow') || !isOpen(tool)) continue;
        const message = `OpenCode also allows every other ${tool === 'bash' ? 'command' : 'file'}: what no rule matches is allowed.`;
        report({ range: entry.keyRange, message, fixes: prepend(file, entry, 'ask') });
      }
      for (const [key, on, off] of [
        ['tools', true, false],
        ['permission', 'allow', 'deny'],
      ] as const) {
        const entry = isAgent ? entryOf(node, key) : undefined;
        // Only an agent that is granted reading, which it has anyway, shows that the list was meant to be complete.
        if (!entry || !holdsOnly(entry, on) || !entryOf(entry.value, 'read')) continue;
        const own = permissionsIn(file.path, node);
        const kept = ['bash', 'edit'].filter((tool) => !own.some((rule) => rule.tool === tool) && isOpen(tool));
        if (kept.length === 0) continue;
        const message = `OpenCode still gives this agent ${listOf(kept, 'and')}: tools that are not listed stay on.`;
        report({ range: entry.keyRange, message, fixes: prepend(file, entry, off) });
      }
    }
  },
};
