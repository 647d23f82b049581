import { editChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Problem, Rule } from '../../../rules/rule';
import { insertEntry, renameKey } from '../../../syntax/edits';
import { quote } from '../../../words';
import { OBSERVED } from '../evidence';
import { LaterRules, permissionsIn, ruleHolders, type WrittenPermission } from '../permissions';

type Written = Required<WrittenPermission>;

function respell(file: AgentFile, { range, source }: Written, pattern: string, cause: string): Problem {
  const change = editChange(file.path, renameKey(source.entry, pattern, file.data.syntax));
  return {
    range,
    message: `OpenCode ${cause}.`,
    fixes: [{ title: `Change to ${quote(pattern)}`, safe: false, change }],
  };
}

function addTwin({ text, path, data }: AgentFile, rule: Written, pattern: string, cause: string): Problem {
  const { range, source, action } = rule;

  const twin = `${JSON.stringify(pattern)}: ${data.syntax === 'json' ? `"${action}"` : action}`;
  const change = editChange(path, insertEntry(text, source.map, range.start, twin));
  return { range, message: `OpenCode ${cause}.`, fixes: [{ title: `Add ${quote(pattern)}`, safe: false, change }] };
}

function faultOf(file: AgentFile, rule: Written, rules: LaterRules<WrittenPermission>): Problem | undefined {
  const { tool, pattern, action } = rule;
  if (tool === 'bash' && /^(?:[\w./-]+|git [\w -]+):\*$/.test(pattern)) {
    return respell(
      file,
      rule,
      `${pattern.slice(0, -2)} *`,
      'takes the colon literally, so this misses the command and its arguments',
    );
  }
  if (tool !== 'read' && tool !== 'edit') return undefined;
  if (pattern.startsWith('./'))
    return respell(file, rule, pattern.slice(2), 'matches nothing here: its paths never start with "./"');
  if (action === 'allow') return undefined;
  // That a later rule overrides this one is another fault, and the first to mend.
  if (rules.overriding(rule)?.action === 'allow') return undefined;
  const misses = (path: string): boolean => (rules.overriding({ tool, pattern: path })?.action ?? 'allow') === 'allow';
  if (pattern.startsWith('**/') && misses(pattern.slice(3))) {
    return addTwin(
      file,
      rule,
      pattern.slice(3),
      `misses ${quote(pattern.slice(3))} in the project's root: "**/" needs a folder`,
    );
  }
  if (/^[^*/]+$/.test(pattern) && action === 'deny' && misses(`*/${pattern}`)) {
    return { ...addTwin(file, rule, `*/${pattern}`, "matches this name only in the project's root"), severity: 'info' };
  }
  return undefined;
}

export const opencodeDeadPattern: Rule = {
  id: 'opencode-dead-pattern',
  severity: 'warning',
  summary: 'An OpenCode pattern is written as for Claude Code or `.gitignore`, and misses what it is meant for.',
  reason:
    "Patterns are plain wildcards over a command or over the path from the project's root. `./x` matches nothing, " +
    '`**/x` misses `x` in the root, `x` misses `sub/x`, and `git:*` misses `git status`.',
  evidence: OBSERVED,
  kinds: ['opencode/config', 'opencode/agent'],
  examples: {
    wrong: { 'opencode.json': '{ "permission": { "edit": { "**/secret.txt": "deny" } } }\n' },
    right: { 'opencode.json': '{ "permission": { "edit": { "secret.txt": "deny", "*/secret.txt": "deny" } } }\n' },
  },
  check(file, report) {
    for (const { node } of ruleHolders(file)) {
      const rules = permissionsIn(file.path, node);
      const indexed = new LaterRules(rules);
      for (const rule of rules) {
        const problem = rule.source && faultOf(file, rule as Written, indexed);
        if (problem) report(problem);
      }
    }
  },
};
