import { isInside } from '../../../../paths';
import type { Rule } from '../../../../rules/rule';
import { repositoryRoot } from '../../../places';
import { OBSERVED } from '../../evidence';
import { IMPORTING_KINDS } from '../kinds';
import { importsOf, realFile } from '../targets';

export const importOutsideProject: Rule = {
  id: 'import-outside-project',
  severity: 'info',
  summary: 'An import leaves the project, so it loads only with approval.',
  reason:
    "Claude Code asks once before it loads a project's import from outside the folder that it starts in. " +
    "Without that approval, as in CI, it skips the import. The user's own memory is exempt.",
  evidence: OBSERVED,
  kinds: IMPORTING_KINDS,
  examples: {
    wrong: { 'CLAUDE.md': '@~/style.md\n', '~/style.md': 'Indent with two spaces.\n' },
    right: { '~/.claude/CLAUDE.md': '@~/style.md\n', '~/style.md': 'Indent with two spaces.\n' },
  },
  check({ project, path, place }, report) {
    if (place.scope === 'user' || !isInside(project.root, path)) return;
    for (const { range, target } of importsOf(project, path)) {
      if (isInside(repositoryRoot(project.root, project) ?? project.root, realFile(project, target))) continue;
      report({
        range,
        message: 'Claude Code loads this only after each user approves it: it lies outside the project.',
      });
    }
  },
};
