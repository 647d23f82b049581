import type { Rule } from '../../../rules/rule';
import { itemsOf } from '../../../syntax/tree';
import { quote } from '../../../words';
import { engineOf } from '../command-line';
import { engineNamed } from '../engines';
import { OBSERVED } from '../evidence';
import { TASK } from '../kinds';

const task = '---\n_append-system-prompt: Be brief.\n---\nReview the change.\n';

export const markdownAgentUnsupportedSystemPrompt: Rule = {
  id: 'markdown-agent-unsupported-system-prompt',
  severity: 'error',
  summary: 'A task sets a system prompt for an engine that cannot take one.',
  reason:
    'mdflow can replace the system prompt of claude, codex, pi and gemini, and add to that of the first three. With any other engine it stops.',
  evidence: OBSERVED,
  kinds: [TASK],
  examples: { wrong: { 'review.gemini.md': task }, right: { 'review.claude.md': task } },
  check(file, report) {
    for (const key of ['_system-prompt', '_append-system-prompt']) {
      const entry = file.entry(key);
      if (!entry || (entry.value.type === 'list' && itemsOf(entry.value).length === 0)) continue;
      const name = engineOf(file, 'mdflow') ?? '';
      const engine = engineNamed(name);
      if (engine?.systemPrompt && (engine.systemPrompt !== 'environment' || key === '_system-prompt')) continue;
      report({
        range: entry.keyRange,
        // An unknown name may be no program at all, and then another engine takes over.
        severity: engine ? 'error' : 'warning',
        message: `mdflow refuses to run this task: it has no "${key}" for ${quote(name)}.`,
      });
    }
  },
};
