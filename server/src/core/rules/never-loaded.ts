import { moveChange } from '../change';
import type { Place } from '../formats/format';
import type { Project } from '../project/project';
import { exceedsBytes, lineAround } from '../text';
import { placeInCrowd } from './crowd';
import type { Fix, Rule } from './rule';
import { SCHEMA_EVIDENCE } from './schema-faults';

const causeKey = (kind: string, { root, neverLoaded }: Place): string => `${kind}\n${root}\n${neverLoaded}`;

function pathsByCause(project: Project): Map<string, string[]> {
  return project.memo.get('never-loaded-by-cause:', () => {
    const groups = new Map<string, string[]>();
    for (const path of project.paths()) {
      for (const { kind, place } of project.readings(path)) {
        if (!place.neverLoaded || !project.isReported(path) || project.config.ignores(project.relative(path))) continue;
        const key = causeKey(kind.id, place);
        if (!groups.has(key)) groups.set(key, []);
        groups.get(key)?.push(path);
      }
    }
    for (const paths of groups.values()) paths.sort();
    return groups;
  });
}

export const neverLoaded: Rule = {
  id: 'never-loaded',
  severity: 'warning',
  summary: 'A file lies where its runtime never looks, has a name that it does not read, or is too large for it.',
  reason:
    'Runtimes look in fixed places and say nothing about files that are one folder, extension or capital letter off. ' +
    'Where four or more files share one cause, the first draws the warning and the rest are information.',
  evidence: SCHEMA_EVIDENCE,
  kinds: () => true,
  examples: {
    wrong: { '.claude/skills/notes.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
    right: { '.claude/skills/notes/SKILL.md': '---\nname: notes\ndescription: Writes notes.\n---\n\nWrite them.\n' },
  },
  check({ place, project, path, text, format, kind: { id, maxBytes } }, report) {
    const isTooLarge = maxBytes && exceedsBytes(text, maxBytes);
    const cause = place.neverLoaded ?? (isTooLarge && `it is larger than ${maxBytes / 2 ** 20} MiB`);
    if (!cause) return;
    const { belongsAt } = place;
    const fixes: Fix[] = [];
    if (belongsAt && !project.files.entry(belongsAt)) {
      fixes.push({ title: `Move to ${project.display(belongsAt)}`, safe: false, change: moveChange(path, belongsAt) });
    }
    const alike = (place.neverLoaded && pathsByCause(project).get(causeKey(id, place))) || [];
    const { severity, others } = placeInCrowd(path, alike);
    report({
      severity,
      range: lineAround(text, 0),
      message: `${format.name} never loads this file${others ? ` or ${others} others like it` : ''}: ${cause}.`,
      fixes,
    });
  },
};
