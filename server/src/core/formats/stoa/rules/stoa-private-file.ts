import { dirname, relative } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { lineAround } from '../../../text';
import { listOf, quote } from '../../../words';
import { profileExample, SYNC_CODE } from '../examples';
import { MOVE_KIND } from '../kinds';
import { bundledFiles } from '../walk';

const PRIVATE = /^(?:.*?\/)?(?:\.git(?=\/)|\.env(?:\.local)?$)/;

export const stoaPrivateFile: Rule = {
  id: 'stoa-private-file',
  severity: 'warning',
  summary: 'A skill folder holds a `.env` file or a `.git` folder, which agora uploads with it.',
  reason:
    'Inside a skill every regular file is bundled, whether or not git ignores it, and the sync does not look for secrets.',
  evidence: SYNC_CODE,
  kinds: [MOVE_KIND],
  examples: { wrong: profileExample({ '.claude/skills/abra/move-tdd/.env': 'CI=1\n' }), right: profileExample() },
  check({ project, path, text }, report) {
    const folder = dirname(path);
    const found = new Set(
      bundledFiles(folder, project).flatMap((each) => PRIVATE.exec(relative(folder, each))?.[0] ?? []),
    );
    if (found.size === 0) return;
    report({
      range: lineAround(text, 0),
      message: `agora uploads ${listOf([...found].map(quote), 'and')} with this skill.`,
    });
  },
};
