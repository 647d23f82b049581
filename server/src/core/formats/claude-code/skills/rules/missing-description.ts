import type { Rule } from '../../../../rules/rule';
import { isWellFormed, unknownKeys } from '../../../../rules/schema-faults';
import { lineAround } from '../../../../text';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { firstBodyLine, isHiddenFromModel, ownDescription } from '../entry';
import { skillWith } from './examples';

export const missingDescription: Rule = {
  id: 'missing-description',
  severity: 'info',
  summary: "A skill or a plugin's subagent has no description for the model to choose it by.",
  reason:
    "The file still loads. Claude Code lists a skill by the first line of its body, which is usually a heading, and a plugin's subagent by the name of the plugin.",
  evidence: OBSERVED,
  kinds: ['claude-code/skill', 'claude-code/plugin-subagent'],
  supersedes: ['missing-key'],
  examples: { wrong: { '.claude/skills/notes/SKILL.md': '# Notes\n\nWrite the notes.\n' }, right: skillWith('') },
  check(file, report) {
    const entry = file.entry('description');
    if (ownDescription(file) || !isWellFormed(file) || isHiddenFromModel(file)) return;
    if (entry && entry.value.type !== 'scalar') return;
    if (file.derive(unknownKeys).some(({ mistake }) => mistake?.use === 'description')) return;
    const shown =
      file.kind.role === 'skill' ? `only as ${quote(firstBodyLine(file))}` : 'without saying what it is for';
    report({
      range: entry?.keyRange ?? lineAround(file.text, 0),
      message: `Claude Code lists this ${file.kind.role} ${shown}: it has no description.`,
    });
  },
};
