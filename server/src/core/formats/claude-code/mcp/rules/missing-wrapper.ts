import { replaceChange } from '../../../../change';
import type { Rule } from '../../../../rules/rule';
import { isWellFormed } from '../../../../rules/schema-faults';
import { entriesOf, type MapEntry, nodeAt, plainValue } from '../../../../syntax/tree';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { isEvent } from '../../hooks/events';
import { spellJson } from '../../settings/json-edits';
import { withServer } from '../examples';

const MCP = {
  key: 'mcpServers',
  things: 'servers',
  belongsInside: ({ value }: MapEntry): boolean =>
    ['command', 'url'].some((key) => nodeAt(value, key)?.type === 'scalar'),
};
const HOOKS = { key: 'hooks', things: 'hooks', belongsInside: ({ key }: MapEntry): boolean => isEvent(key) };

export const missingWrapper: Rule = {
  id: 'missing-wrapper',
  severity: 'error',
  summary: 'Servers or hooks stand at the top level of their file.',
  reason:
    "A project's `.mcp.json` needs the key `mcpServers` around its servers, and a plugin's `hooks.json` needs `hooks` around its events.",
  evidence: OBSERVED,
  kinds: ['claude-code/mcp', 'claude-code/plugin-hooks'],
  supersedes: ['missing-key', 'unknown-key', 'misspelt-key'],
  examples: {
    wrong: { '.mcp.json': '{\n  "docs": { "command": "docs-mcp" }\n}\n' },
    right: withServer({ command: 'docs-mcp' }),
  },
  check(file, report) {
    const { key, things, belongsInside } = file.kind.role === 'mcp' ? MCP : HOOKS;
    const { root } = file.data;
    if (!root || file.entry(key) || !isWellFormed(file) || !entriesOf(root).some(belongsInside)) return;
    const pick = (isInside: boolean): object =>
      Object.fromEntries(
        entriesOf(root)
          .filter((entry) => belongsInside(entry) === isInside)
          .map((entry) => [entry.key, plainValue(entry.value)]),
      );
    const range = span(root.start, root.end);
    const change = replaceChange(
      file.path,
      range,
      spellJson(file.text, root.start, { ...pick(false), [key]: pick(true) }),
    );
    report({
      range,
      message: `Claude Code loads none of these ${things}: they must be inside "${key}".`,
      // Writing the file anew would lose a comment.
      fixes: file.data.problems.length > 0 ? [] : [{ title: `Wrap in "${key}"`, safe: false, change }],
    });
  },
};
