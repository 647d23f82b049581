import { addTo } from '../../../../groups';
import type { Project } from '../../../../project/project';
import type { Definition } from '../../../../project/symbols';
import type { Rule } from '../../../../rules/rule';
import { lineAround } from '../../../../text';
import { count } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { INVOCABLE_KINDS } from '../kinds';
import { countsAgainstBudget, entryLength, listingBudget } from '../listing-entry';
import { skillWith } from './examples';

/** By the project folder that they serve; the first of each carries the finding. */
function listedByRoot(project: Project): Map<string, Definition[]> {
  return project.memo.get('listed-by-root:', () => {
    const byRoot = new Map<string, Definition[]>();
    for (const each of [...project.definitionsOfKind('skill'), ...project.definitionsOfKind('command')]) {
      if (!countsAgainstBudget(each)) continue;
      addTo(byRoot, each.root, each);
    }
    return byRoot;
  });
}

function firstListed(project: Project, root: string): string | undefined {
  return project.memo.summary(`first-listed:${root}`, () => listedByRoot(project).get(root)?.[0]?.path);
}

function totalLength(project: Project, root: string): number {
  const listed = (): Definition[] => listedByRoot(project).get(root) ?? [];
  return project.memo.summary(`listed-total:${root}`, () =>
    listed().reduce((sum, each) => sum + entryLength(project, each), 0),
  );
}

const SMALL_BUDGET = { '.claude/settings.json': '{ "skillListingBudgetFraction": 0.0021 }\n' };

export const listingOverBudget: Rule = {
  id: 'listing-over-budget',
  severity: 'warning',
  summary: "A project's skills and commands together do not fit the listing that the model sees.",
  reason:
    'The listing holds 30,000 characters on the default model and 8,000 on `claude-sonnet-4-5`, of which the bundled ' +
    'skills take about 6,000. Beyond that, entries keep only their name. Shorten descriptions, set ' +
    '`disable-model-invocation` on what only the user starts, or raise `skillListingBudgetFraction`. The finding is on the first skill.',
  evidence: OBSERVED,
  kinds: INVOCABLE_KINDS,
  examples: {
    wrong: { ...SMALL_BUDGET, ...skillWith(`when_to_use: ${'Before a release. '.repeat(20)}`) },
    right: { ...SMALL_BUDGET, ...skillWith('when_to_use: Before a release.') },
  },
  check({ project, place, path, text }, report) {
    if (place.scope !== 'project' || !project.isComplete || firstListed(project, place.root) !== path) return;
    const total = totalLength(project, place.root);
    const budget = listingBudget(project, place.root);
    if (total <= budget) return;
    report({
      range: lineAround(text, 0),
      message: `Claude Code lists some of this project's skills and commands by name alone: their descriptions take ${count(total, 'character')}, and there is room for about ${count(budget, 'character')}.`,
    });
  },
};
