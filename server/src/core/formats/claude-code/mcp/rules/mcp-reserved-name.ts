import type { Rule } from '../../../../rules/rule';
import { OBSERVED } from '../../evidence';
import { isListed, table } from '../../settings/tables';
import { withServer } from '../examples';
import { serversIn } from '../servers';

export const mcpReservedName: Rule = {
  id: 'mcp-reserved-name',
  severity: 'error',
  summary: 'An MCP server has a name that Claude Code keeps for itself.',
  reason: 'The server is skipped. Give it any other name, and use that in its permission rules.',
  evidence: OBSERVED,
  kinds: ['claude-code/mcp'],
  examples: {
    wrong: withServer({ command: 'files-mcp' }, 'workspace'),
    right: withServer({ command: 'files-mcp' }, 'files'),
  },
  check(file, report) {
    for (const { key, keyRange } of serversIn(file)) {
      if (!isListed(table('mcp', 'reservedNames'), key)) continue;
      report({ range: keyRange, message: `Claude Code skips this server: the name "${key}" is reserved.` });
    }
  },
};
