import type { Rule } from '../../../../rules/rule';
import { lineAround } from '../../../../text';
import { count } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { GATED, skillWith } from '../examples';
import { SKILL_KIND } from '../kinds';
import { sizeLimitExceeded } from '../refusal';

export const openclawSkillTooLarge: Rule = {
  id: 'openclaw-skill-too-large',
  severity: 'error',
  summary: 'A SKILL.md is larger than OpenClaw reads.',
  reason:
    'The limit is 256,000 bytes, unless `skills.limits.maxSkillFileBytes` sets another. Move detail into files beside it.',
  evidence: OBSERVED,
  kinds: [SKILL_KIND],
  examples: {
    wrong: { ...skillWith(GATED), '~/.openclaw/openclaw.json': '{ skills: { limits: { maxSkillFileBytes: 100 } } }\n' },
    right: skillWith(GATED),
  },
  check(file, report) {
    const limit = sizeLimitExceeded(file);
    if (limit === undefined) return;
    report({
      range: lineAround(file.text, 0),
      message: `OpenClaw skips the skill: the file is larger than ${count(limit, 'byte')}.`,
    });
  },
};
