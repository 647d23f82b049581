import { moveChange } from '../change';
import { exceedsBytes, lineAround } from '../text';
import type { Fix, Rule } from './rule';
import { SCHEMA_EVIDENCE } from './schema-faults';

export const neverLoaded: Rule = {
  id: 'never-loaded',
  severity: 'warning',
  summary: 'A file lies where its runtime never looks, has a name that it does not read, or is too large for it.',
  reason:
    'Runtimes look in fixed places and say nothing about files that are one folder, extension or capital letter off.',
  evidence: SCHEMA_EVIDENCE,
  kinds: () => true,
  examples: {
    wrong: { '.claude/skills/notes.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
    right: { '.claude/skills/notes/SKILL.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
  },
  check({ place, project, path, text, format, kind: { maxBytes } }, report) {
    const isTooLarge = maxBytes && exceedsBytes(text, maxBytes);
    const cause = place.neverLoaded ?? (isTooLarge && `it is larger than ${maxBytes / 2 ** 20} MiB`);
    if (!cause) return;
    const { belongsAt } = place;
    const fixes: Fix[] = [];
    if (belongsAt && !project.files.entry(belongsAt)) {
      fixes.push({ title: `Move to ${project.display(belongsAt)}`, safe: false, change: moveChange(path, belongsAt) });
    }
    report({
      range: lineAround(text, 0),
      message: `${format.name} never loads this file: ${cause}.`,
      fixes,
    });
  },
};
