import type { AgentFile } from '../../../project/agent-file';
import { stringFix } from '../../../rules/fixes';
import type { Problem, Rule } from '../../../rules/rule';
import { rangeInString, type StringNode, stringsOf } from '../../../syntax/tree';
import { span } from '../../../text';
import { hookEntries } from '../../shared/hooks/entries';
import { splitMcpName } from '../../shared/servers';
import { DOCUMENTED } from '../evidence';

const OWN_NAMES: Record<string, string> = { Bash: 'Shell', Edit: 'Write', MultiEdit: 'Write', Agent: 'Task' };

function renamed(file: AgentFile, node: StringNode, at: number, name: string, use: string): Problem {
  const range = rangeInString(file.text, node, at, at + name.length);
  return {
    range,
    message: `Cursor matches nothing with "${name}": it calls this "${use}".`,
    fixes: [stringFix(file, node, span(at, at + name.length), use)],
  };
}

function inMatchers(file: AgentFile): Problem[] {
  return hookEntries(file.node('hooks')).flatMap(({ event, matcher }) => {
    if (!matcher || !/ToolUse/.test(event)) return [];
    return [...matcher.value.matchAll(/\b(?:Bash|Edit|Agent)\b/g)]
      .filter(([name]) => !matcher.value.includes(OWN_NAMES[name] as string))
      .map(({ 0: name, index }) => renamed(file, matcher, index, name, OWN_NAMES[name] as string));
  });
}

function inPermissions(file: AgentFile): Problem[] {
  return ['allow', 'deny'].flatMap((list) => {
    const nodes = stringsOf(file.node('permissions', list));
    const listed = new Set(nodes.map(({ value }) => value));
    return nodes.flatMap((node) => {
      const unlessListed = (name: string, use: string): Problem[] =>
        listed.has(use + node.value.slice(name.length)) ? [] : [renamed(file, node, 0, name, use)];
      const mcp = splitMcpName(node.value);
      if (mcp) return unlessListed(node.value, `Mcp(${mcp.server}:${mcp.tool})`);
      const name = /^(?:Bash|Edit|MultiEdit)(?=\(|$)/.exec(node.value)?.[0];
      if (name) return unlessListed(name, OWN_NAMES[name] as string);
      const host = /^WebFetch\(domain:(.*)\)$/.exec(node.value)?.[1];
      return host ? unlessListed(node.value, `WebFetch(${host})`) : [];
    });
  });
}

export const cursorForeignTool: Rule = {
  id: 'cursor-foreign-tool',
  severity: 'warning',
  summary: "A hook matcher or permission of Cursor uses Claude Code's name for a tool.",
  reason:
    'Cursor says `Shell` for `Bash`, `Write` for `Edit`, `Task` for `Agent`, `Mcp(server:tool)` and `WebFetch(host)`.' +
    ' A name beside its working counterpart is not reported.',
  evidence: DOCUMENTED,
  kinds: ['cursor/hooks', 'cursor/cli'],
  examples: {
    wrong: { '.cursor/cli.json': '{ "permissions": { "deny": ["Bash(rm)"] } }\n' },
    right: { '.cursor/cli.json': '{ "permissions": { "deny": ["Shell(rm)"] } }\n' },
  },
  check(file, report) {
    for (const problem of file.kind.role === 'hooks' ? inMatchers(file) : inPermissions(file)) report(problem);
  },
};
