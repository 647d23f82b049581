import type { Rule } from '../../../../rules/rule';
import { type MapEntry, nodeAt } from '../../../../syntax/tree';
import { unwrapped } from '../../../shared/wrapping';
import { OBSERVED } from '../../evidence';
import { isEvent } from '../../hooks/events';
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
    const fault = unwrapped(file, key, belongsInside);
    if (fault)
      report({ ...fault, message: `Claude Code loads none of these ${things}: they must be inside "${key}".` });
  },
};
