import type { Rule } from '../../../rules/rule';
import { BOM, lineAround } from '../../../text';
import { profileExample, SYNC_CODE } from '../examples';
import { AGENT_KIND } from '../kinds';

export const stoaUnusableAgent: Rule = {
  id: 'stoa-unusable-agent',
  severity: 'warning',
  summary: "A profile's agent file has no frontmatter from its first byte, or no prompt.",
  reason: 'The first stops the whole sync, and the second fails when the subagent is registered.',
  evidence: SYNC_CODE,
  kinds: [AGENT_KIND],
  examples: {
    wrong: profileExample({
      '.claude/agents/profile-abra.md': '---\nname: profile-abra\ndescription: Fixes bugs.\n---\n',
    }),
    right: profileExample(),
  },
  check({ text, data }, report) {
    const range = lineAround(text, 0);
    if (!data.range)
      report({ range, message: "agora's whole sync stops here: the file does not start with frontmatter." });
    else if (text.startsWith(BOM))
      report({ range, message: "agora's whole sync stops here: a byte-order mark comes before the frontmatter." });
    else if (text.slice(data.bodyStart).trim() === '')
      report({ range, message: 'agora cannot register this subagent: its prompt is empty.' });
  },
};
