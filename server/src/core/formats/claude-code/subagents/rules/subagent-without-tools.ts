import { subagentWith } from '../../skills/rules/examples';
import { SUBAGENT_KINDS } from '../kinds';
import { liveKeys } from '../../frontmatter';
import { OBSERVED } from '../../evidence';
import { editChange } from '../../../../change';
import type { Rule } from '../../../../rules/rule';
import { type MapNode, entryOf } from '../../../../syntax/tree';
import { removeEntries } from '../../../../syntax/edits';

export const subagentWithoutTools: Rule = {
  id: 'subagent-without-tools',
  severity: 'warning',
  summary: 'A blank `tools` gives the subagent no tool at all.',
  reason:
    'Only a missing `tools` means every tool. Left blank it means none, although the model is told "All tools" and hands ' +
    'over work that the subagent cannot do. `[]` says the same on purpose, so that is just information.',
  evidence: OBSERVED,
  kinds: SUBAGENT_KINDS,
  examples: { wrong: subagentWith('tools:'), right: subagentWith('tools: Read') },
  check(file, report) {
    const entry = entryOf(liveKeys(file), 'tools');
    if (!entry) return;
    const { value } = entry;
    const isBlank = value.type === 'scalar' && String(value.value ?? '').trim() === '';
    if (!isBlank && !(value.type === 'list' && value.items.length === 0)) return;
    const change = editChange(file.path, ...removeEntries(file.text, file.data.root as MapNode, entry));
    report({
      range: entry.keyRange,
      severity: isBlank ? 'warning' : 'info',
      message: 'Claude Code gives this subagent no tools, yet lists it as having all: "tools" is empty.',
      fixes: [{ title: 'Remove "tools" to grant every tool', safe: false, change }],
    });
  },
};
