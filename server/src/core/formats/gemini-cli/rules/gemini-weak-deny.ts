import type { Rule } from '../../../rules/rule';
import { headOf } from '../../../rules/schema-faults';
import { type DataNode, itemsOf, nodeAt, plainValue, stringAt, stringsOf } from '../../../syntax/tree';
import { span } from '../../../text';
import { OBSERVED } from '../evidence';
import { policyFile, shellRule } from './examples';

const NARROWING = ['commandRegex', 'argsPattern', 'mcpName', 'subagent', 'modes', 'interactive', 'toolAnnotations'];

const valuesAt = (rule: DataNode, key: string): string[] => stringsOf(nodeAt(rule, key)).map(({ value }) => value);
const priorityOf = (rule: DataNode): number => Number(plainValue(nodeAt(rule, 'priority')));

/** Whether `wide` matches every call that `narrow` does. */
function covers(wide: DataNode, narrow: DataNode): boolean {
  const [tools, prefixes, inner] = [
    valuesAt(wide, 'toolName'),
    valuesAt(wide, 'commandPrefix'),
    valuesAt(narrow, 'commandPrefix'),
  ];
  // With `mcpName`, a tool's name is that server's and not the built-in one.
  const named = nodeAt(narrow, 'mcpName') ? [] : valuesAt(narrow, 'toolName');
  if (!tools.includes('*') && !(named.length > 0 && named.every((tool) => tools.includes(tool)))) return false;
  return (
    prefixes.length === 0 ||
    (inner.length > 0 && inner.every((each) => prefixes.some((prefix) => `${each} `.startsWith(`${prefix} `))))
  );
}

const PUSH = shellRule('commandPrefix = "git push"', 'deny', 100);

export const geminiWeakDeny: Rule = {
  id: 'gemini-weak-deny',
  severity: 'warning',
  summary: 'A deny rule is outranked by an allow rule, or guards a file against only one of the tools that read it.',
  reason:
    'The highest priority wins, not the strictest decision. And a deny for `read_file` leaves `grep_search`, which returns the same lines.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/policy'],
  examples: {
    wrong: policyFile(PUSH, shellRule('commandPrefix = "git"', 'allow', 200)),
    right: policyFile(PUSH, shellRule('commandPrefix = "git"', 'allow', 50)),
  },
  check(file, report) {
    const rules = itemsOf(file.node('rule'));
    const allows = rules.filter(
      (rule) => stringAt(rule, 'decision') === 'allow' && !NARROWING.some((key) => nodeAt(rule, key)),
    );
    const guardsSearch = rules.some(
      (rule) => stringAt(rule, 'decision') !== 'allow' && valuesAt(rule, 'toolName').includes('grep_search'),
    );
    for (const [index, rule] of rules.entries()) {
      const decision = stringAt(rule, 'decision');
      if (decision !== 'deny' && decision !== 'ask_user') continue;
      const winner = allows.find((each) => priorityOf(each) > priorityOf(rule) && covers(each, rule));
      if (winner) {
        report({
          range: headOf(file, ['rule', index, 'priority']),
          message: `Gemini CLI never applies this rule: an allow rule with priority ${priorityOf(winner)} matches the same calls, and the highest wins.`,
          related: [{ path: file.path, range: span(winner.start, winner.end), message: 'The allow rule.' }],
        });
      } else if (decision === 'deny' && !guardsSearch && valuesAt(rule, 'toolName').includes('read_file')) {
        report({
          range: headOf(file, ['rule', index, 'toolName']),
          severity: 'info',
          message: 'In Gemini CLI, grep_search still returns the lines of the files that this rule guards.',
        });
      }
    }
  },
};
