import { editChange, mergeChanges } from '../../../../change';
import { child } from '../../../../paths';
import type { Rule } from '../../../../rules/rule';
import { entryRange, removeEntries } from '../../../../syntax/edits';
import { entriesOf, nodeAt, plainValue, stringsOf } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { addToJson } from '../../settings/json-edits';
import { settingsSources } from '../../settings/sources';
import { withServer } from '../examples';
import { MCP_KINDS, serversIn } from '../servers';

const LIST = 'disabledMcpjsonServers';

export const mcpDisabledKey: Rule = {
  id: 'mcp-disabled-key',
  severity: 'warning',
  summary: 'An MCP server is switched off with a key that Claude Code does not read.',
  reason:
    '`"disabled": true` and `"enabled": false` come from other clients. Name the server in `disabledMcpjsonServers` in the settings instead.',
  evidence: OBSERVED,
  kinds: MCP_KINDS,
  supersedes: ['unknown-key'],
  examples: {
    wrong: withServer({ command: 'docs-mcp', disabled: true }),
    right: { ...withServer({ command: 'docs-mcp' }), '.claude/settings.json': `{ "${LIST}": ["docs"] }\n` },
  },
  check(file, report) {
    const { project, place } = file;
    for (const { key: name, value: server } of serversIn(file)) {
      const entry = entriesOf(server).find(
        ({ key, value }) => plainValue(value) === (key === 'disabled') && /^(dis|en)abled$/.test(key),
      );
      if (!entry) continue;
      const disabled = settingsSources(project, place.root).flatMap(({ root, isVoid }) =>
        isVoid ? [] : stringsOf(nodeAt(root, LIST)),
      );
      if (disabled.some(({ value }) => value === name)) continue;
      const listing =
        place.scope === 'project' && addToJson(project, child(place.root, '.claude/settings.json'), [LIST], [name]);
      const change =
        listing && mergeChanges(listing, editChange(file.path, ...removeEntries(file.text, server, entry)));
      report({
        range: entryRange(entry),
        message: `Claude Code ignores "${entry.key}" and starts this server like any other.`,
        fixes: change ? [{ title: 'Disable it in .claude/settings.json', safe: false, change }] : [],
      });
    }
  },
};
