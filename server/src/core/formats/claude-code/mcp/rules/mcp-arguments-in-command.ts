import { editChange } from '../../../../change';
import type { AgentFile } from '../../../../project/agent-file';
import type { Fix, Rule } from '../../../../rules/rule';
import { parseShell } from '../../../../syntax/shell';
import { isString, nodeAt, rangeInString, type StringNode } from '../../../../syntax/tree';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { withServer } from '../examples';
import { MCP_KINDS, type Server, serversIn } from '../servers';

/** A path may have spaces too, but it does not start with a bare word or go on with an option. */
const HAS_ARGUMENTS = /^[\w.@-]+ +\S| --?\w| [./~]+\w/;

function split({ path }: AgentFile, server: Server, command: StringNode): Fix[] {
  // In a Windows path a backslash escapes nothing.
  const { commands, problems } = parseShell(command.value.replaceAll('\\', '\\\\'));
  const [only] = commands;
  const args = nodeAt(server.value, 'args');
  if (!only || commands.length > 1 || problems.length + only.assignments.length + only.redirects.length > 0) return [];
  if (only.words.length < 2 || (args && args.type !== 'list')) return [];
  // Between single quotes the doubled backslashes would stay.
  if (command.value.includes("'") && command.value.includes('\\')) return [];
  const [program = '', ...rest] = only.words.map(({ value }) => JSON.stringify(value));
  const range = span(command.start, command.end);
  const first = args?.items[0];
  const edits = args
    ? [
        { range, text: program },
        { range: span(first?.start ?? args.start + 1), text: rest.join(', ') + (first ? ', ' : '') },
      ]
    : [{ range, text: `${program}, "args": [${rest.join(', ')}]` }];
  return [{ title: 'Move the arguments to "args"', safe: false, change: editChange(path, ...edits) }];
}

export const mcpArgumentsInCommand: Rule = {
  id: 'mcp-arguments-in-command',
  severity: 'warning',
  summary: "An MCP server's `command` holds arguments too.",
  reason:
    'No shell reads it, so Claude Code looks for a program whose name is the whole text, and the server fails to start.',
  evidence: OBSERVED,
  kinds: MCP_KINDS,
  examples: {
    wrong: withServer({ command: 'npx -y docs-mcp' }),
    right: withServer({ command: 'npx', args: ['-y', 'docs-mcp'] }),
  },
  check(file, report) {
    for (const server of serversIn(file)) {
      const command = nodeAt(server.value, 'command');
      if (!isString(command) || !HAS_ARGUMENTS.test(command.value.replace(/\$\{[^{}]*\}/g, '/x'))) continue;
      if (file.project.files.exists(file.project.absolute(command.value, file.place.root))) continue;
      report({
        range: rangeInString(file.text, command),
        message: 'Claude Code cannot start this server: it takes all of "command" as the name of the program.',
        fixes: split(file, server, command),
      });
    }
  },
};
