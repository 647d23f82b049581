import type { Rule } from '../../../rules/rule';
import { serversOf } from '../../shared/servers';
import { settingsFile } from './examples';

export const geminiAmbiguousServerName: Rule = {
  id: 'gemini-ambiguous-server-name',
  severity: 'info',
  summary: "An MCP server's name holds an underscore.",
  reason:
    'Gemini CLI names a tool `mcp_SERVER_TOOL` and splits that at the first underscore, so rules for this server may not match.',
  evidence: { basis: 'documented', source: 'the manual of Gemini CLI 0.72.0' },
  kinds: ['gemini-cli/settings', 'gemini-cli/extension'],
  examples: {
    wrong: settingsFile({ mcpServers: { team_docs: { command: 'docs-mcp' } } }),
    right: settingsFile({ mcpServers: { 'team-docs': { command: 'docs-mcp' } } }),
  },
  check(file, report) {
    for (const { keyRange } of serversOf(file).filter(({ key }) => key.includes('_'))) {
      report({
        range: keyRange,
        message: "Gemini CLI splits tool names at this underscore, so policy rules may miss this server's tools.",
      });
    }
  },
};
