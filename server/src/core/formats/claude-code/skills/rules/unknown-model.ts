import { changeString } from '../../../../rules/fixes';
import type { Rule } from '../../../../rules/rule';
import { resolveRef } from '../../../../schema/schema';
import { isString, nodeAt, rangeInString } from '../../../../syntax/tree';
import { nearest, quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { startFolderOf } from '../../folders';
import { liveKeys } from '../../frontmatter';
import { SUBAGENT_KINDS } from '../../subagents/kinds';
import { settingAt } from '../entry';
import { INVOCABLE_KINDS } from '../kinds';
import { subagentWith } from './examples';

/** An id of Anthropic's or of a cloud provider's, or a gap that a template fills. */
const MAY_BE_ID = /^(?:\S*claude-|arn:)\S+$|[{$<]/;

export const unknownModel: Rule = {
  id: 'unknown-model',
  severity: 'warning',
  summary: 'A `model` is neither an alias nor shaped like the id of a Claude model.',
  reason:
    'Claude Code sends any other word to the API as written, and the request then fails. That includes `default` ' +
    'and half an id, such as `sonnet-5`. Where settings name a gateway ' +
    'with `ANTHROPIC_BASE_URL`, which may know other models, only slips for an alias are reported.',
  evidence: OBSERVED,
  kinds: [...INVOCABLE_KINDS, ...SUBAGENT_KINDS],
  warnsEach: true,
  examples: { wrong: subagentWith('model: sonet'), right: subagentWith('model: sonnet') },
  check(file, report) {
    const node = nodeAt(liveKeys(file), 'model');
    if (!isString(node) || node.value.trim() === '' || MAY_BE_ID.test(node.value)) return;
    const aliases = resolveRef('claude-code/skill#/definitions/model').examples as string[];
    const word = node.value
      .trim()
      .toLowerCase()
      .replace(/\[1m\]$/, '');
    if (aliases.includes(word)) return;
    const slip = nearest(word, aliases);
    if (!slip && settingAt(file.project, startFolderOf(file), 'env', 'ANTHROPIC_BASE_URL')) return;
    const meant = slip ?? aliases.find((alias) => word.includes(alias)) ?? 'inherit';
    const range = rangeInString(file.text, node);
    report({
      range,
      message: `Claude Code sends ${quote(node.value.trim())} to the API as the model's id: it is no alias and no Claude model.`,
      fixes: [changeString(file, node, meant)],
    });
  },
};
