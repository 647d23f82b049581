import type { Rule } from '../../../rules/rule';
import { resolveRef } from '../../../schema/schema';
import { span } from '../../../text';
import { OBSERVED } from '../evidence';

function userOnlyKeys(): string[] {
  return resolveRef('codex/config#/definitions/userOnlyKeys').enum as string[];
}

export const codexUserOnlyKey: Rule = {
  id: 'codex-user-only-key',
  severity: 'warning',
  summary: "A project's `config.toml` sets a key that Codex takes only from the user's.",
  reason: 'A repository may not choose where requests go, which profile applies or which program is notified.',
  evidence: OBSERVED,
  kinds: ['codex/config'],
  supersedes: ['invalid-value'],
  holdsOnlyInProject: true,
  examples: {
    wrong: { '.codex/config.toml': 'notify = ["notify-send"]\n' },
    right: { '~/.codex/config.toml': 'notify = ["notify-send"]\n' },
  },
  check(file, report) {
    for (const key of file.place.scope === 'user' ? [] : userOnlyKeys()) {
      const entry = file.entry(key);
      if (entry)
        report({
          // The value is covered too, so that no fault is reported in what Codex never reads.
          range: entry.value.type === 'map' ? entry.keyRange : span(entry.keyRange.start, entry.value.end),
          message: `Codex ignores "${key}" in a project: it works only in ~/.codex/config.toml.`,
        });
    }
  },
};
