import { editChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { resolveRef } from '../../../schema/schema';
import { renameKey } from '../../../syntax/edits';
import { entriesOf, entryOf, nodeAt, plainValue } from '../../../syntax/tree';
import { nearest, quote } from '../../../words';
import { splitMcpName } from '../../shared/servers';
import { OBSERVED } from '../evidence';
import { alwaysDecides, deciding, EDIT_TOOLS, type Permission, permissionsIn, ruleHolders } from '../permissions';

const OTHER_NAMES: Record<string, string> = {
  shell: 'bash',
  agent: 'task',
  write: 'edit',
  patch: 'edit',
  multiedit: 'edit',
  apply_patch: 'edit',
  askuserquestion: 'question',
};

function meantBy(key: string, known: string[]): string | undefined {
  const mcp = splitMcpName(key);
  if (mcp) return `${mcp.server}_${mcp.tool}`;
  const name = key.replace(/^([^(]*)\(.*\)$/s, '$1');
  const lower = name.toLowerCase();
  if (known.includes(lower)) return lower;
  if (Object.hasOwn(OTHER_NAMES, lower)) return OTHER_NAMES[lower];
  return /[*?]/.test(name) ? undefined : nearest(name, known);
}

/** Whether the working rules do what a dead entry was meant to. `permission` would beat a working `tools` entry too. */
function isAchieved(rules: readonly Permission[], tool: string, setting: unknown): boolean {
  if (setting === false) return /deny|ask/.test(deciding(rules, tool, '*')?.action ?? '');
  return alwaysDecides(rules, tool, setting === true ? 'allow' : setting);
}

export const opencodeUnknownTool: Rule = {
  id: 'opencode-unknown-tool',
  severity: 'warning',
  summary: 'An OpenCode permission is for a tool name that it never asks about.',
  reason:
    'Names are case-sensitive and unchecked, so `Bash: false` leaves `bash` on. Under `permission`, `edit` also ' +
    'governs writing, and `write` nothing. An MCP tool is `SERVER_tool`.' +
    ' It is information where the other entries already deny the tool, ask for it in place of `false`, or allow it as meant.',
  evidence: OBSERVED,
  kinds: ['opencode/config', 'opencode/agent'],
  examples: {
    wrong: {
      '.opencode/agents/scout.md': '---\ndescription: Finds files.\npermission:\n  Bash: deny\n---\n\nSearch.\n',
    },
    right: {
      '.opencode/agents/scout.md': '---\ndescription: Finds files.\npermission:\n  bash: deny\n---\n\nSearch.\n',
    },
  },
  check(file, report) {
    const known = Object.keys(resolveRef('opencode/permission#/definitions/tools').properties ?? {});
    for (const { node } of ruleHolders(file)) {
      let rules: Permission[] | undefined;
      for (const section of ['tools', 'permission']) {
        const map = nodeAt(node, section);
        for (const entry of entriesOf(map)) {
          const { key, value } = entry;
          const isKnown =
            known.includes(key) ||
            file.project.config.tools.includes(key) ||
            (section === 'tools' && EDIT_TOOLS.includes(key));
          const use = isKnown ? undefined : meantBy(key, known);
          if (!use) continue;
          const twin = entryOf(map, use);
          const setting = JSON.stringify(plainValue(value));
          const isIdle = twin
            ? JSON.stringify(plainValue(twin.value)) === setting
            : /^(?:true|"allow")$/.test(setting) && !entryOf(map, '*');
          const change = editChange(file.path, renameKey(entry, use, file.data.syntax));
          rules ??= permissionsIn(file.path, node);
          report({
            range: entry.keyRange,
            severity: isIdle || isAchieved(rules, use, plainValue(value)) ? 'info' : 'warning',
            message: `OpenCode applies ${quote(key)} to nothing: the name that it asks about is ${quote(use)}.`,
            fixes: twin || key.includes('(') ? [] : [{ title: `Rename to "${use}"`, safe: false, change }],
          });
        }
      }
    }
  },
};
