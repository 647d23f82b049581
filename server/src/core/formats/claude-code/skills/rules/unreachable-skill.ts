import { editChange } from '../../../../change';
import type { Rule } from '../../../../rules/rule';
import { entryRange, removeEntries } from '../../../../syntax/edits';
import type { MapNode } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { isHiddenFromModel, isSlashCommand } from '../entry';
import { INVOCABLE_KINDS } from '../kinds';
import { skillWith } from './examples';

export const unreachableSkill: Rule = {
  id: 'unreachable-skill',
  severity: 'warning',
  summary: 'Neither the user nor the model can start a skill.',
  reason:
    '`disable-model-invocation: true` hides a skill from the model and from subagents, and `user-invocable: false` takes ' +
    'away its slash command. Together they leave one way to run it: the user writes `/NAME` in the middle of a prompt.',
  evidence: OBSERVED,
  kinds: INVOCABLE_KINDS,
  examples: {
    wrong: skillWith('disable-model-invocation: true\nuser-invocable: false'),
    right: skillWith('user-invocable: false'),
  },
  check(file, report) {
    if (!isHiddenFromModel(file) || isSlashCommand(file)) return;
    const entries = ['user-invocable', 'disable-model-invocation'].flatMap((key) => file.entry(key) ?? []);
    report({
      range: entryRange(entries.reduce((a, b) => (a.keyRange.start > b.keyRange.start ? a : b))),
      message: `Claude Code offers this ${file.kind.role} to nobody: it is hidden from the model and is no slash command.`,
      fixes: entries.map((entry) => ({
        title: `Remove "${entry.key}"`,
        safe: false,
        change: editChange(file.path, ...removeEntries(file.text, file.data.root as MapNode, entry)),
      })),
    });
  },
};
