import type { FileOperation } from '../../../../change';
import { dirname, relative, resolve } from '../../../../paths';
import type { Rule } from '../../../../rules/rule';
import { lineAround } from '../../../../text';
import { skillFolderName } from '../../../skill-places';
import { OBSERVED } from '../../evidence';

const PORTABLE = {
  '.claude/settings.json': '{}\n',
  '.agents/skills/notes/SKILL.md': '---\nname: notes\ndescription: Writes release notes.\n---\n\nWrite the notes.\n',
};

export const skillNotLinked: Rule = {
  id: 'skill-not-linked',
  severity: 'info',
  summary: 'A project uses Claude Code, which does not read a skill in `.agents/skills`.',
  reason:
    'Claude Code looks only in `.claude/skills`. It follows a link from there, so one copy can serve every runtime.',
  evidence: OBSERVED,
  kinds: ['agent-skills/skill'],
  examples: { wrong: PORTABLE, right: { ...PORTABLE, '.claude/skills/notes': '-> ../../.agents/skills/notes' } },
  check({ place, project, path, text }, report) {
    if (place.scope !== 'project' || !project.provesUseOf('claude-code') || !project.uses('claude-code')) return;
    const link = resolve(place.root, '.claude/skills', skillFolderName(path));
    if (
      project.files.entry(link) ||
      project.definitionsNamed(skillFolderName(path)).some(({ runtime }) => runtime === 'claude-code')
    )
      return;
    const operation: FileOperation = { type: 'link', path: link, target: relative(dirname(link), dirname(path)) };
    report({
      range: lineAround(text, 0),
      message: 'Claude Code does not see this skill: it reads .claude/skills, not .agents/skills.',
      fixes: [{ title: 'Link it into .claude/skills', safe: false, change: { edits: [], operations: [operation] } }],
    });
  },
};
