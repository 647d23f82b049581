import { replaceChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { BOM, lineAround, span } from '../../../text';
import { portableSkill, SPECIFIED } from './examples';

export const agentSkillsByteOrderMark: Rule = {
  id: 'agent-skills-byte-order-mark',
  severity: 'warning',
  summary: 'A skill starts with a byte-order mark.',
  reason:
    'The validator, and clients that look for `---` in the first three bytes, then see no frontmatter. Save the file as UTF-8 without the mark.',
  evidence: SPECIFIED,
  kinds: ['agent-skills/skill'],
  examples: { wrong: portableSkill('name: notes', BOM), right: portableSkill('name: notes') },
  check({ text, path }, report) {
    if (!text.startsWith(BOM)) return;
    report({
      range: lineAround(text, 0),
      message: 'The Agent Skills validator sees no frontmatter: the file starts with a byte-order mark.',
      fixes: [{ title: 'Remove the mark', safe: false, change: replaceChange(path, span(0, 1), '') }],
    });
  },
};
