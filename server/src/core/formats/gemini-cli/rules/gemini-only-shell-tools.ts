import type { Rule } from '../../../rules/rule';
import { headOf } from '../../../rules/schema-faults';
import { stringsOf } from '../../../syntax/tree';
import { OBSERVED } from '../evidence';
import { SHELL_ENTRY } from '../tools';
import { settingsFile } from './examples';

export const geminiOnlyShellTools: Rule = {
  id: 'gemini-only-shell-tools',
  severity: 'warning',
  summary: '`tools.core` lists only shell commands, and so removes every other tool.',
  reason:
    '`tools.core` is the whole set of built-in tools, not a list of permitted commands. Add the other tools, or limit commands with policy rules.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/settings'],
  examples: {
    wrong: settingsFile({ tools: { core: ['run_shell_command(git)'] } }),
    right: settingsFile({ tools: { core: ['run_shell_command(git)', 'read_file'] } }),
  },
  check(file, report) {
    const entries = stringsOf(file.node('tools', 'core'));
    if (entries.length === 0 || !entries.every(({ value }) => SHELL_ENTRY.test(value))) return;
    report({
      range: headOf(file, ['tools', 'core']),
      message: 'Gemini CLI then has no tool to read, search or edit files: "core" names all the tools that exist.',
    });
  },
};
