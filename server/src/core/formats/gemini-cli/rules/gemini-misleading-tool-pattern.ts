import type { Rule } from '../../../rules/rule';
import { rangeInString, stringsOf } from '../../../syntax/tree';
import { OBSERVED } from '../evidence';
import { builtInTools, SHELL_ENTRY } from '../tools';
import { settingsFile } from './examples';

export const geminiMisleadingToolPattern: Rule = {
  id: 'gemini-misleading-tool-pattern',
  severity: 'warning',
  summary: 'An entry of `tools.allowed` or `tools.exclude` has brackets that do not do what they seem to.',
  reason:
    'In `tools.exclude` such an entry blocks nothing. In `tools.allowed`, one shell entry refuses every other command, ' +
    'even in yolo mode, and for any other tool the brackets are dropped. Policy rules do all three jobs.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/settings'],
  examples: {
    wrong: settingsFile({ tools: { exclude: ['run_shell_command(rm)'] } }),
    right: settingsFile({ tools: { exclude: ['web_fetch'] } }),
  },
  check(file, report) {
    const withBrackets = (key: string): ReturnType<typeof stringsOf> =>
      stringsOf(file.node('tools', key)).filter(({ value }) => /^\w+\(.+\)$/s.test(value));
    for (const node of withBrackets('exclude')) {
      report({
        range: rangeInString(file.text, node),
        message: 'This blocks nothing: Gemini CLI excludes only whole tools. Use a deny rule in a policy file.',
      });
    }
    const allowed = withBrackets('allowed');
    const shell = allowed.find(({ value }) => SHELL_ENTRY.test(value));
    if (shell) {
      report({
        range: rangeInString(file.text, shell),
        message:
          'With this entry, Gemini CLI refuses every shell command that is not listed, rather than asking. Allow rules in a policy file do not.',
      });
    }
    for (const node of allowed) {
      const tool = node.value.slice(0, node.value.indexOf('('));
      if (SHELL_ENTRY.test(node.value) || !builtInTools().includes(tool)) continue;
      report({
        range: rangeInString(file.text, node, tool.length),
        message: `Gemini CLI drops these brackets, and allows every call of ${tool}.`,
      });
    }
  },
};
