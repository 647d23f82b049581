import type { Rule } from '../../../../rules/rule';
import { lineAround } from '../../../../text';
import { quote } from '../../../../words';
import { skillNamedByKey } from '../../../skill-places';
import { OBSERVED } from '../../evidence';
import { GATED, skillWith } from '../examples';
import { SKILL_KIND, skillRootOf } from '../kinds';

export const openclawShadowedSkill: Rule = {
  id: 'openclaw-shadowed-skill',
  severity: 'warning',
  summary: 'Two skills in one OpenClaw root have the same name, so only one loads.',
  reason:
    'OpenClaw calls a skill by its `name`; group folders are no part of it. A skill that overrides one of a lower root is not reported.',
  evidence: OBSERVED,
  kinds: [SKILL_KIND],
  concernsUser: true,
  examples: {
    wrong: { ...skillWith(GATED), ...skillWith(GATED, 'List the changes.\n', 'mobile/notes') },
    right: skillWith(GATED),
  },
  check(file, report) {
    const { project, path, text } = file;
    const [own] = skillNamedByKey(file);
    const rootOf = (each: string): string | undefined => skillRootOf(each, project)?.folder;
    if (!own || file.place.scope === 'collection') return;
    const twin = project
      .definitionsNamed(own.name)
      .filter((each) => each.runtime === file.format.id && each.symbol === 'skill' && each.path !== path)
      .find((each) => rootOf(each.path) === rootOf(path) && project.files.document(each.path)?.text !== text);
    if (!twin) return;
    report({
      range: own.range ?? lineAround(text, 0),
      message: `OpenClaw loads only one skill named ${quote(own.name)}, and ${project.display(twin.path)} has that name too.`,
    });
  },
};
