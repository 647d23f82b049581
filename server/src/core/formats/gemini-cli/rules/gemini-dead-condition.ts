import { replaceChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Problem, Rule } from '../../../rules/rule';
import { entryOf, itemsOf, nodeAt, rangeInString, type StringNode, stringAt, stringsOf } from '../../../syntax/tree';
import { OBSERVED } from '../evidence';
import { SHELL } from '../tools';
import { policyFile, shellRule } from './examples';

const MAX_PATTERN = 2048;
const CONDITIONS = ['commandPrefix', 'commandRegex', 'argsPattern'];

/** Why Gemini CLI does not compile an expression. */
export function regexRefusal(pattern: string): string | undefined {
  if (pattern.length > MAX_PATTERN) return `it is longer than ${MAX_PATTERN} characters`;
  if (/\(\?<?[=!]|\\[1-9](?!\d)/.test(pattern.replace(/\\[\\(]/g, '')))
    return 'RE2 has no look-around and no back-references';
  const repeatedGroup = [...pattern.matchAll(/\)[*+?{]/g)].at(-1)?.index ?? 0;
  return /\([^)]*[*+?{]/.test(pattern.slice(0, repeatedGroup))
    ? 'it takes a repeated group after a quantifier for an unsafe expression'
    : undefined;
}

function faultOf({ text, path }: AgentFile, key: string, node: StringNode): Problem | undefined {
  const { value } = node;
  const edit = (from: number, to: number, replacement: string, title: string, why: string): Problem => {
    const range = rangeInString(text, node, from, to);
    return {
      range,
      severity: 'warning',
      message: `This never matches in Gemini CLI: ${why}.`,
      fixes: [{ title, safe: false, change: replaceChange(path, range, replacement) }],
    };
  };
  if (key === 'commandPrefix') {
    const star = /(?<=\w)(?::\*|\*)$|(?<=^\S+) \*$/.exec(value);
    return star
      ? edit(
          star.index,
          value.length,
          '',
          'Remove the wildcard',
          'a prefix is literal text, and already covers all that follows it',
        )
      : undefined;
  }
  const refusal = regexRefusal(value);
  if (refusal) return { range: rangeInString(text, node), message: `Gemini CLI drops this rule: ${refusal}.` };
  if (key !== 'commandRegex') return undefined;
  if (value.startsWith('^'))
    return edit(
      0,
      1,
      '',
      'Remove the "^"',
      'the command sits inside JSON, and the expression is already tied to its start',
    );
  const quote = text[node.start] === '"' ? '\\"' : '"';
  return /[^\\|]\$$/.test(value)
    ? edit(
        value.length - 1,
        value.length,
        quote,
        'End it with a quote',
        'the command sits inside JSON, where a quote marks its end',
      )
    : undefined;
}

export const geminiDeadCondition: Rule = {
  id: 'gemini-dead-condition',
  severity: 'error',
  summary: "A policy rule's condition is refused, or can never match.",
  reason:
    'A rule takes one of `commandPrefix`, `commandRegex` and `argsPattern`; the first two are for the shell alone. ' +
    'Expressions are RE2, and run on the arguments as JSON, where `^` and `$` do not mark the ends of the command.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/policy'],
  examples: {
    wrong: policyFile(shellRule('commandRegex = "^git push"')),
    right: policyFile(shellRule('commandRegex = "git push"')),
  },
  check(file, report) {
    for (const rule of itemsOf(file.node('rule'))) {
      const [first, ...others] = CONDITIONS.flatMap((key) => entryOf(rule, key) ?? []);
      if (!first) continue;
      for (const { key, keyRange } of others) {
        report({
          range: keyRange,
          severity: 'warning',
          message: `Gemini CLI reports an error and ignores "${key}": the rule also has "${first.key}".`,
        });
      }
      if (first.key !== 'argsPattern' && nodeAt(rule, 'toolName') && stringAt(rule, 'toolName') !== SHELL) {
        report({
          range: first.keyRange,
          severity: 'warning',
          message: `Gemini CLI reports an error: "${first.key}" needs toolName = "${SHELL}", and not in a list.`,
        });
      }
      for (const fault of stringsOf(first.value).flatMap((node) => faultOf(file, first.key, node) ?? [])) report(fault);
    }
  },
};
