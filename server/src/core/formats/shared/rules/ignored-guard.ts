import type { Rule } from '../../../rules/rule';
import { isWellFormed, SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import type { DataNode } from '../../../syntax/tree';
import { traitsOf } from './traits';

/** Values of Claude Code's keys that leave the agent as free as it would be without them. */
const NO_LIMIT: readonly unknown[] = [null, false, '', 'false', 'default', 'acceptEdits', 'bypassPermissions', 'auto'];

function limitsSomething(value: DataNode): boolean {
  if (value.type === 'scalar') return !NO_LIMIT.includes(value.value);
  return (value.type === 'list' ? value.items : value.entries).length > 0;
}

export const ignoredGuard: Rule = {
  id: 'ignored-guard',
  severity: 'warning',
  summary: 'A key limits an agent in Claude Code, but this runtime ignores it.',
  reason:
    'The file loads, and looks restricted, while the agent keeps what the key was meant to take away. ' +
    "The message names the runtime's own way to set the limit, where it has one." +
    ' Nothing is reported where the file sets the same limit in that way too.' +
    ' Codex ignores `sandbox_mode` both in an agent file and in a role file that `config_file` names.',
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => traitsOf(kind).ignoredGuards !== undefined,
  supersedes: ['unknown-key', 'misspelt-key'],
  warnsEach: true,
  examples: {
    wrong: {
      '.github/agents/scout.agent.md': '---\ndescription: Finds files.\ndisallowedTools: Bash\n---\n\nSearch.\n',
    },
    right: {
      '.github/agents/scout.agent.md': '---\ndescription: Finds files.\ntools: [read, search]\n---\n\nSearch.\n',
    },
  },
  check(file, report) {
    if (!isWellFormed(file)) return;
    for (const [key, guard] of Object.entries(traitsOf(file.kind).ignoredGuards ?? {})) {
      const entry = file.entry(key);
      if (!entry || !limitsSomething(entry.value) || guard.isCovered?.(file, entry)) continue;
      report({
        range: entry.keyRange,
        severity: guard.severity,
        cause: key,
        message: `${file.format.name} ignores "${key}", so ${guard.effect}.${guard.advice ? ` ${guard.advice}` : ''}`,
        fixes: guard.fixes?.(file, entry),
      });
    }
  },
};
