import type { Rule } from '../../../../rules/rule';
import { span } from '../../../../text';
import { count } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { startFolderOf } from '../../folders';
import { isHiddenFromModel, listedText, ownDescription } from '../entry';
import { INVOCABLE_KINDS } from '../kinds';
import { descriptionLimit } from '../listing-entry';
import { skillWith } from './examples';

/** In characters. */
const FEW_WORDS = 30;

export const descriptionCut: Rule = {
  id: 'description-cut',
  severity: 'warning',
  summary: "A skill's description is longer than its entry in the listing.",
  reason:
    'Claude Code cuts `description` and `when_to_use` together at 1,536 characters, or at the `skillListingMaxDescChars` ' +
    'setting. The model never sees the rest, so put what triggers the skill first and move detail into the body. The loss of a few words is information.',
  evidence: OBSERVED,
  kinds: INVOCABLE_KINDS,
  supersedes: ['invalid-value'],
  examples: {
    wrong: skillWith(`when_to_use: ${'Before a release. '.repeat(90)}`),
    right: skillWith('when_to_use: Before a release.'),
  },
  check(file, report) {
    const { length } = listedText(file);
    const limit = descriptionLimit(file.project, startFolderOf(file));
    if (length <= limit || isHiddenFromModel(file)) return;
    const node = file.node(ownDescription(file).length > limit ? 'description' : 'when_to_use');
    if (!node) return;
    report({
      range: span(node.start, node.end),
      severity: length - limit < FEW_WORDS ? 'info' : 'warning',
      message: `Claude Code hides the last ${count(length - limit + 1, 'character')} from the model: it cuts each listed description at ${count(limit, 'character')}.`,
    });
  },
};
