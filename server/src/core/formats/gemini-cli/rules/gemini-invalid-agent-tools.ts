import { replaceChange } from '../../../change';
import { toolEntries } from '../../../permissions/tool-list';
import { changeString } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { isWellFormed } from '../../../rules/schema-faults';
import { spell } from '../../../syntax/edits';
import { isString, rangeInString, stringsOf } from '../../../syntax/tree';
import { span } from '../../../text';
import { quote } from '../../../words';
import { OBSERVED } from '../evidence';
import { DROPS_AGENT } from '../kinds';
import { isValidTool, meantTool } from '../tools';
import { agentFile } from './examples';

export const geminiInvalidAgentTools: Rule = {
  id: 'gemini-invalid-agent-tools',
  severity: 'error',
  summary: "A subagent's `tools` is not a list, or names a tool that Gemini CLI does not have.",
  reason:
    'One unknown name drops the whole agent. Gemini CLI has its own names (`read_file`, not `Read`), and writes an MCP ' +
    'tool as `mcp_SERVER_TOOL`. A name that is near no known one may be a new tool, and is a warning.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/subagent'],
  supersedes: ['invalid-value'],
  warnsEach: true,
  examples: { wrong: agentFile('tools: [Read, Grep]\n'), right: agentFile('tools: [read_file, grep_search]\n') },
  check(file, report) {
    const { text, path, project } = file;
    const { effect } = DROPS_AGENT;
    const tools = isWellFormed(file) ? file.node('tools') : undefined;
    if (isString(tools)) {
      const range = span(tools.start, tools.end);
      const names = toolEntries(text, tools).map(({ text: name }) => spell(meantTool(name) ?? name, 'yaml'));
      const change = replaceChange(path, range, `[${names.join(', ')}]`);
      report({
        range,
        effect,
        message: `${effect}: "tools" must be a list.`,
        fixes: tools.style === 'block' ? [] : [{ title: 'Make it a list', safe: false, change }],
      });
      return;
    }
    for (const node of stringsOf(tools)) {
      if (isValidTool(node.value) || project.config.tools.includes(node.value)) continue;
      const [range, meant] = [rangeInString(text, node), meantTool(node.value)];
      const mayBeNew = !meant && /^[a-z]+(?:_[a-z]+)+$/.test(node.value);
      report({
        range,
        severity: mayBeNew ? 'warning' : 'error',
        effect,
        message: `${effect}: it has no tool ${quote(node.value)}.${meant ? ` Its name is ${quote(meant)}.` : ''}`,
        fixes: meant ? [changeString(file, node, meant)] : [],
      });
    }
  },
};
