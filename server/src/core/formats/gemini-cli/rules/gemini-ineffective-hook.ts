import type { Rule } from '../../../rules/rule';
import { isString, nodeAt, rangeInString } from '../../../syntax/tree';
import { quote } from '../../../words';
import { commandsOf, hookGroups } from '../../shared/hooks/groups';
import { commandWithScripts } from '../../shared/hooks/scripts';
import { OBSERVED } from '../evidence';
import { hookFile } from './examples';

/** Whether a hook refuses in Claude Code's words and in no way that Gemini CLI understands. */
export function deniesInVain(code: string): boolean {
  return (
    code.includes('permissionDecision') &&
    code.includes('deny') &&
    !/\bdecision\b|exit\W{1,3}2\b|return 2\b|exitCode/.test(code)
  );
}

export const geminiIneffectiveHook: Rule = {
  id: 'gemini-ineffective-hook',
  severity: 'warning',
  summary: 'A hook is of a type that Gemini CLI skips, or answers with `permissionDecision`, which it ignores.',
  reason:
    'Only `command` handlers run. One blocks a call with exit code 2, or with `{"decision":"deny","reason":"…"}` at the top level.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/settings', 'gemini-cli/extension-hooks'],
  examples: {
    wrong: hookFile('replace', { command: `echo '{"hookSpecificOutput":{"permissionDecision":"deny"}}'` }),
    right: hookFile('replace', { command: `echo '{"decision":"deny"}'` }),
  },
  check(file, report) {
    const groups = file.derive(hookGroups);
    for (const type of groups
      .flatMap(({ handlers }) => handlers.map((handler) => nodeAt(handler, 'type')))
      .filter(isString)) {
      if (['command', 'plugin', 'runtime'].includes(type.value)) continue;
      report({
        range: rangeInString(file.text, type),
        message: `Gemini CLI skips this hook: it runs no ${quote(type.value)} handlers.`,
      });
    }
    for (const command of commandsOf(groups.filter(({ event }) => event === 'BeforeTool'))) {
      if (!deniesInVain(commandWithScripts(file, command))) continue;
      report({
        range: rangeInString(file.text, command),
        message:
          'Gemini CLI ignores the "permissionDecision" of this hook and runs the tool. Answer with {"decision":"deny"}, or exit 2.',
      });
    }
  },
};
