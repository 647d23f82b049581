import type { Rule } from '../../../../rules/rule';
import { lineAround } from '../../../../text';
import { count } from '../../../../words';
import { DOCUMENTED } from '../../evidence';
import { allowances, WORKSPACE_KIND } from '../files';

const WORKSPACE = { 'SOUL.md': 'Be direct, and say so when you do not know.\n', 'IDENTITY.md': '- Name: Scribe\n' };

export const openclawTruncatedFile: Rule = {
  id: 'openclaw-truncated-file',
  severity: 'warning',
  summary: 'A workspace file is longer than OpenClaw puts in the prompt.',
  reason:
    'Each file is cut to 20,000 characters, `USER.md` to 4,000, and all together to 60,000. `bootstrapMaxChars` and ' +
    '`bootstrapTotalMaxChars` under `agents.defaults` change the first and the last. Move detail into skills or `memory/`.',
  evidence: DOCUMENTED,
  kinds: [WORKSPACE_KIND],
  examples: {
    wrong: { ...WORKSPACE, '~/.openclaw/openclaw.json': '{ agents: { defaults: { bootstrapMaxChars: 20 } } }\n' },
    right: WORKSPACE,
  },
  check({ project, place, path, text }, report) {
    const own = allowances(project, place.root).find((each) => each.path === path);
    if (!own || own.length <= own.limit) return;
    const cause = own.isLimitedByTotal ? ', which is what the other workspace files leave' : '';
    report({
      range: lineAround(text, 0),
      message: `OpenClaw cuts this file from ${count(own.length, 'character')} to ${count(own.limit, 'character')}${cause}.`,
    });
  },
};
