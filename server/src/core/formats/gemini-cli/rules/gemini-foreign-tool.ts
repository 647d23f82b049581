import type { AgentFile } from '../../../project/agent-file';
import { changeTo } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { itemsOf, nodeAt, rangeInString, type StringNode, stringsOf } from '../../../syntax/tree';
import { quote } from '../../../words';
import { hookGroups, matcherWords } from '../../shared/hooks/groups';
import { OBSERVED } from '../evidence';
import { fromClaudeName, meantTool } from '../tools';
import { hookFile } from './examples';

interface ToolUse {
  node: StringNode;
  at: number;
  word: string;
  meant: string | undefined;
}

/** Leaves out the entries that the list also has under Gemini CLI's name. */
function withoutTwins(nodes: StringNode[]): StringNode[] {
  const listed = new Set(nodes.map(({ value }) => value));
  return nodes.filter(({ value }) => {
    const respelt = value.replace(/^\w+/, (name) => fromClaudeName(name) ?? name);
    return respelt === value || !listed.has(respelt);
  });
}

function inPolicy(file: AgentFile): ToolUse[] {
  return itemsOf(file.node('rule'))
    .filter((rule) => !nodeAt(rule, 'mcpName'))
    .flatMap((rule) => withoutTwins(stringsOf(nodeAt(rule, 'toolName'))))
    .map((node) => ({ node, at: 0, word: node.value, meant: meantTool(node.value) }));
}

function inSettings(file: AgentFile): ToolUse[] {
  const listed = ['core', 'allowed', 'exclude', 'confirmationRequired']
    .flatMap((key) => withoutTwins(stringsOf(file.node('tools', key))))
    .map((node) => ({ node, at: 0, word: node.value.split('(')[0] as string }));
  const matched = file.derive(hookGroups).flatMap(({ event, matcher }) => {
    const words = matcher && /^(?:Before|After)Tool$/.test(event) ? matcherWords(matcher.value) : [];
    // A matcher that also has the right name serves several runtimes.
    return words
      .filter(({ word }) => !words.some((each) => each.word === fromClaudeName(word)))
      .map((each) => ({ ...each, node: matcher as StringNode }));
  });
  return [...listed, ...matched].map((use) => ({ ...use, meant: fromClaudeName(use.word) }));
}

export const geminiForeignTool: Rule = {
  id: 'gemini-foreign-tool',
  severity: 'warning',
  summary: "A hook, policy or tool setting names another runtime's tool.",
  reason:
    'Gemini CLI compares with its own names, so a matcher `Bash` never fires and a rule for `Write` guards nothing.' +
    ' A name beside its working counterpart is not reported.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/settings', 'gemini-cli/extension-hooks', 'gemini-cli/policy'],
  examples: { wrong: hookFile('Bash'), right: hookFile('run_shell_command') },
  check(file, report) {
    for (const { node, at, word, meant } of file.kind.id === 'gemini-cli/policy' ? inPolicy(file) : inSettings(file)) {
      if (!meant || file.project.config.tools.includes(word)) continue;
      const range = rangeInString(file.text, node, at, at + word.length);
      const fixes = [changeTo(file.path, range, meant)];
      report({
        range,
        cause: node.value,
        message: `${quote(word)} matches no tool in Gemini CLI: its name is ${quote(meant)}.`,
        fixes,
      });
    }
  },
};
