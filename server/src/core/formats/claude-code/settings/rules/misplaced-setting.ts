import { child } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import type { Rule } from '../../../../rules/rule';
import { schemaFaults } from '../../../../rules/schema-faults';
import { SchemaView } from '../../../../schema/lookup';
import type { KeyUse } from '../../../../schema/validate';
import { entriesOf } from '../../../../syntax/tree';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { isEvent } from '../../hooks/events';
import { moveEntry } from '../json-edits';
import { table } from '../tables';
import { isIgnoredMode } from './ignored-setting';

/** Where in the same file a key would count. */
function homeOf({ path, entry: { key } }: KeyUse): string[] | undefined {
  const top = SchemaView.of('claude-code/settings', undefined);
  const [parent] = path;
  if (path.length > 1) return undefined;
  if (isEvent(key)) return ['hooks', key];
  if (parent !== undefined) {
    const belongsAtTop = (parent === 'permissions' || parent === 'hooks') && top.keys().includes(key);
    return belongsAtTop && key !== parent ? [key] : undefined;
  }
  if (top.child('permissions').keys().includes(key)) return ['permissions', key];
  const successor = table('settings', 'olderKeys').properties?.[key]?.const;
  return typeof successor === 'string' ? ['permissions', successor] : undefined;
}

function reportServers(file: AgentFile, { map, entry }: KeyUse, report: Parameters<Rule['check']>[1]): void {
  const { scope, root } = file.place;
  // Servers from a personal file may carry its secrets, so they are not moved into a shared one.
  const change = scope === 'project' && moveEntry(file, map, entry, ['mcpServers'], child(root, '.mcp.json'));
  const cure = scope === 'project' ? 'they belong in .mcp.json' : 'add them with "claude mcp add", or to .mcp.json';
  const working = file.project.agentFile(child(root, '.mcp.json'), 'claude-code/mcp');
  report({
    range: entry.keyRange,
    severity: entriesOf(entry.value).every(({ key }) => working?.node('mcpServers', key)) ? 'info' : 'warning',
    message: `Claude Code starts no MCP servers from a settings file: ${cure}.`,
    fixes: change ? [{ title: 'Move to .mcp.json', safe: false, change }] : [],
  });
}

export const misplacedSetting: Rule = {
  id: 'misplaced-setting',
  severity: 'warning',
  summary: 'A setting stands at a level, or in a file, where it is not read.',
  reason:
    'Claude Code ignores unknown keys without a word. Rule lists, `defaultMode` and `additionalDirectories` belong in ' +
    '`permissions`, events in `hooks`, and `mcpServers` in `.mcp.json`.',
  evidence: OBSERVED,
  kinds: ['claude-code/settings'],
  supersedes: ['unknown-key', 'misspelt-key'],
  examples: {
    wrong: { '.claude/settings.json': '{\n  "deny": ["Read(.env)"]\n}\n' },
    right: { '.claude/settings.json': '{\n  "permissions": { "deny": ["Read(.env)"] }\n}\n' },
  },
  check(file, report) {
    for (const use of file.derive(schemaFaults).unknown) {
      const { map, entry, path } = use;
      if (entry.key === 'mcpServers' && path.length === 0) reportServers(file, use, report);
      const home = homeOf(use);
      if (!home) continue;
      const change = moveEntry(file, map, entry, home);
      const where = home.length === 1 ? 'the top level' : home.join('.');
      const isPersonal = entry.key === 'defaultMode' && isIgnoredMode(file, entry.value);
      report({
        range: entry.keyRange,
        message: `Claude Code ignores ${quote(entry.key)} here: it belongs at ${where}${isPersonal ? ', and with this mode in ~/.claude/settings.json' : ''}.`,
        fixes: change && !isPersonal ? [{ title: `Move to ${where}`, safe: false, change }] : [],
      });
    }
  },
};
