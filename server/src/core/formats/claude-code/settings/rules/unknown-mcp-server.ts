import { child } from '../../../../paths';
import { changeString } from '../../../../rules/fixes';
import type { Rule } from '../../../../rules/rule';
import { rangeInString, stringsOf } from '../../../../syntax/tree';
import { nearest, quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { serversIn } from '../../mcp/servers';
import { mcpServerInToolName } from '../../tools';

const servers = '{ "mcpServers": { "tracker": { "command": "tracker-mcp" } } }\n';

export const unknownMcpServer: Rule = {
  id: 'unknown-mcp-server',
  severity: 'warning',
  summary: 'A server is approved or disabled under a name that `.mcp.json` does not have.',
  reason:
    'The lists compare names exactly, so a slip leaves the real server unapproved, or running. ' +
    'A name that is near no server is only information: it is usually left over.',
  evidence: OBSERVED,
  kinds: ['claude-code/settings'],
  examples: {
    wrong: { '.mcp.json': servers, '.claude/settings.json': '{ "disabledMcpjsonServers": ["traker"] }\n' },
    right: { '.mcp.json': servers, '.claude/settings.json': '{ "disabledMcpjsonServers": ["tracker"] }\n' },
  },
  check(file, report) {
    const { place, project, text } = file;
    const listed = ['enabledMcpjsonServers', 'disabledMcpjsonServers'].flatMap((key) => stringsOf(file.node(key)));
    if (listed.length === 0 || (place.scope !== 'project' && place.scope !== 'local')) return;
    const mcp = project.agentFile(child(place.root, '.mcp.json'), 'claude-code/mcp');
    if (!mcp || mcp.data.problems.length > 0) return;
    const names = serversIn(mcp).map(({ key }) => key);
    const known = new Set(names.map(mcpServerInToolName));
    for (const node of listed.filter(({ value }) => !known.has(mcpServerInToolName(value)))) {
      const near = nearest(node.value, names);
      report({
        range: rangeInString(text, node),
        severity: near ? 'warning' : 'info',
        message: `Claude Code finds no server ${quote(node.value)} in .mcp.json${near ? `: it is named ${quote(near)}` : ''}.`,
        fixes: near ? [changeString(file, node, near)] : [],
      });
    }
  },
};
