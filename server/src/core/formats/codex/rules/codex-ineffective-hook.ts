import type { Rule } from '../../../rules/rule';
import { resolveRef } from '../../../schema/schema';
import { isString, nodeAt, rangeInString } from '../../../syntax/tree';
import { quote } from '../../../words';
import { hookGroups, matcherWords } from '../../shared/hooks/groups';
import { OBSERVED } from '../evidence';
import { hooksFile } from './examples';

function matcherFault(matcher: string): string | undefined {
  const words = matcherWords(matcher);
  const absent = resolveRef('codex/hooks#/definitions/absentTools').enum ?? [];
  if (words.length > 0 && words.every(({ word }) => absent.includes(word))) {
    return `it has no tool ${quote(matcher)}. Commands, reads and searches are all "Bash", and edits are "apply_patch"`;
  }
  if (/\(\?<?[=!]/.test(matcher)) return 'its regular expressions have no look-around';
  return /^\*./.test(matcher) ? 'the matcher is a regular expression, which cannot start with "*"' : undefined;
}

export const codexIneffectiveHook: Rule = {
  id: 'codex-ineffective-hook',
  severity: 'warning',
  summary: 'A hook has a handler that Codex skips, or a matcher that nothing meets.',
  reason:
    "Codex takes Claude Code's layout for hooks, but skips `prompt` and `agent` handlers, and reads files through the shell.",
  evidence: OBSERVED,
  kinds: ['codex/hooks', 'codex/config'],
  examples: { wrong: hooksFile('Read', 'true'), right: hooksFile('Bash', 'true') },
  check(file, report) {
    for (const { event, matcher, handlers } of file.derive(hookGroups)) {
      const fault = matcher && /ToolUse$|^PermissionRequest$/.test(event) && matcherFault(matcher.value);
      if (fault)
        report({ range: rangeInString(file.text, matcher), message: `Codex never runs these hooks: ${fault}.` });
      for (const type of handlers.map((handler) => nodeAt(handler, 'type')).filter(isString)) {
        if (type.value !== 'prompt' && type.value !== 'agent') continue;
        report({
          range: rangeInString(file.text, type),
          message: `Codex skips this hook: it runs no "${type.value}" handlers.`,
        });
      }
    }
  },
};
