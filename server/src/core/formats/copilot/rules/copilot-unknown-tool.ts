import { replaceChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Rule } from '../../../rules/rule';
import { isWellFormed } from '../../../rules/schema-faults';
import { nearest, quote } from '../../../words';
import { OBSERVED } from '../evidence';
import { cliTools, editorTools, listedTools } from '../tools';

interface Fault {
  cause: string;
  use?: string;
}

function faultOf(name: string, file: AgentFile): Fault | undefined {
  if (name.startsWith('mcp__')) {
    const [server, ...tool] = name.slice('mcp__'.length).split('__');
    return { cause: 'an MCP tool is written SERVER/tool', use: `${server}/${tool.join('__') || '*'}` };
  }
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
  const isServer = file.project.definitionsNamed(name).length > 0 || file.node('mcp-servers', name) !== undefined;
  return use && !isRespelling && !isServer ? { cause: `the tool is "${use}"`, use } : undefined;
}

export const copilotUnknownTool: Rule = {
  id: 'copilot-unknown-tool',
  severity: 'warning',
  summary: "An entry of a Copilot agent's `tools` names nothing, so the agent goes without it.",
  reason:
    "Copilot drops unknown entries without a word. That includes Claude Code's `Bash(git *)` and `mcp__server__tool`. " +
    'Names that are near no known one are left alone, because extensions add tools.',
  evidence: OBSERVED,
  kinds: ['copilot/agent', 'copilot/guest-agent'],
  examples: {
    wrong: { '.github/agents/db.agent.md': '---\ndescription: Queries.\ntools: [read, mcp__db__query]\n---\n\nAsk.\n' },
    right: { '.github/agents/db.agent.md': '---\ndescription: Queries.\ntools: [read, db/query]\n---\n\nAsk.\n' },
  },
  check(file, report) {
    if (!isWellFormed(file)) return;
    const isOwn = file.place.standing === 'own';
    for (const { name, range } of listedTools(file)) {
      const fault = faultOf(name, file);
      if (!fault) continue;
      const { cause, use } = fault;
      report({
        range,
        severity: isOwn ? 'warning' : 'info',
        message: `Copilot gives the agent nothing for ${quote(name)}: ${cause}.`,
        fixes:
          use && isOwn
            ? [{ title: `Change to ${use}`, safe: false, change: replaceChange(file.path, range, use) }]
            : [],
      });
    }
  },
};
