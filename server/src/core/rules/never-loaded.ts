import { moveChange } from '../change';
import { lineAround } from '../text';
import type { Fix, Rule } from './rule';
import { SCHEMA_EVIDENCE } from './schema-faults';

export const neverLoaded: Rule = {
  id: 'never-loaded',
  severity: 'warning',
  summary: 'A file lies where its runtime never looks, or has a name that it does not read.',
  reason:
    'Runtimes look in fixed places and say nothing about files that are one folder, extension or capital letter off.',
  evidence: SCHEMA_EVIDENCE,
  kinds: () => true,
  examples: {
    wrong: { '.claude/skills/notes.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
    right: { '.claude/skills/notes/SKILL.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
  },
  check({ place, project, path, text, format }, report) {
    if (!place.neverLoaded) return;
    const { belongsAt } = place;
    const fixes: Fix[] = [];
    if (belongsAt && !project.files.entry(belongsAt)) {
      fixes.push({ title: `Move to ${project.display(belongsAt)}`, safe: false, change: moveChange(path, belongsAt) });
    }
    report({
      range: lineAround(text, 0),
      message: `${format.name} never loads this file: ${place.neverLoaded}.`,
      fixes,
    });
  },
};
