import type { AgentFile } from '../../../project/agent-file';
import { changeTo } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { isWellFormed } from '../../../rules/schema-faults';
import { nearest, quote } from '../../../words';
import { splitMcpName } from '../../shared/servers';
import { OBSERVED } from '../evidence';
import { cliTools, editorTools, listedTools } from '../tools';

interface Fault {
  cause: string;
  use?: string;
  /** The MCP server that the entry is for. */
  server?: string;
}

function isServer(name: string, file: AgentFile): boolean {
  return (
    file.project.definitionsNamed(name).some(({ symbol }) => symbol === 'mcp-server') ||
    file.node('mcp-servers', name) !== undefined
  );
}

/** Whether respelling would give the agent a tool: the server is set up here, or nothing shows that the entry is spare. */
function isNeeded(server: string, file: AgentFile): boolean {
  const granted = file.derive(listedTools).filter(({ name }) => name.includes('/'));
  if (granted.some(({ name }) => name.startsWith(`${server}/`))) return false;
  // An author who names other servers in Copilot's way has left this one for another runtime.
  return isServer(server, file) || granted.length === 0;
}

function faultOf(name: string, file: AgentFile): Fault | undefined {
  const mcp = splitMcpName(name);
  if (mcp) return { server: mcp.server, cause: 'an MCP tool is written SERVER/tool', use: `${mcp.server}/${mcp.tool}` };
  if (/^\w+\(/.test(name)) return { cause: 'a tool is granted whole or not at all' };
  // Claude Code has tools of its own, and its rules judge their spelling.
  if (name.includes('/') || file.place.standing === 'guest') return undefined;
  const known = [...cliTools(), ...editorTools(), ...file.project.config.tools];
  if (known.some((each) => each.toLowerCase() === name.toLowerCase())) return undefined;
  const words = name.split(/\s+/);
  const isKnown = (word: string): boolean => cliTools().some((each) => each.toLowerCase() === word.toLowerCase());
  if (words.length > 1 && words.every(isKnown)) return { cause: 'tools are separated by commas' };
  const use = nearest(name, cliTools());
  const isRespelling = use?.replace(/[_-]/g, '').toLowerCase() === name.replace(/[_-]/g, '').toLowerCase();
  return use && !isRespelling && !isServer(name, file) ? { cause: `the tool is "${use}"`, use } : undefined;
}

export const copilotUnknownTool: Rule = {
  id: 'copilot-unknown-tool',
  severity: 'warning',
  summary: "An entry of a Copilot agent's `tools` names nothing, so the agent goes without it.",
  reason:
    "Copilot drops unknown entries without a word. That includes Claude Code's `Bash(git *)` and `mcp__server__tool`. " +
    'Names that are near no known one are left alone, because extensions add tools.' +
    ' An `mcp__` entry is information where the list shows that it is kept for another runtime.',
  evidence: OBSERVED,
  kinds: ['copilot/agent', 'copilot/guest-agent'],
  examples: {
    wrong: { '.github/agents/db.agent.md': '---\ndescription: Queries.\ntools: [read, mcp__db__query]\n---\n\nAsk.\n' },
    right: { '.github/agents/db.agent.md': '---\ndescription: Queries.\ntools: [read, db/query]\n---\n\nAsk.\n' },
  },
  check(file, report) {
    if (!isWellFormed(file)) return;
    const isOwn = file.place.standing === 'own';
    for (const { name, range } of file.derive(listedTools)) {
      const fault = faultOf(name, file);
      if (!fault) continue;
      const { cause, use, server } = fault;
      report({
        range,
        severity: isOwn && (!server || isNeeded(server, file)) ? 'warning' : 'info',
        cause: server && !isServer(server, file) ? 'outside' : name,
        message: `Copilot gives the agent nothing for ${quote(name)}: ${cause}.`,
        fixes: use && isOwn ? [changeTo(file.path, range, use)] : [],
      });
    }
  },
};
