import { child, isInside } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { lineAround } from '../../../text';
import { OBSERVED } from '../evidence';

const skill = (body: string): string => `---\nname: notes\ndescription: Writes notes.\n---\n\n${body}\n`;

export const geminiShadowedSkill: Rule = {
  id: 'gemini-shadowed-skill',
  severity: 'warning',
  summary: 'A skill in `.gemini/skills` has the name of one in `.agents/skills`.',
  reason:
    'The one in `.agents/skills` wins, and Gemini CLI warns at each start. Where the two give the same instructions, this is only information.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/skill'],
  warnsOnce: true,
  examples: {
    wrong: {
      '.gemini/skills/notes/SKILL.md': skill('Be brief.'),
      '.agents/skills/notes/SKILL.md': skill('Write them.'),
    },
    right: { '.gemini/skills/notes/SKILL.md': skill('Be brief.') },
  },
  check(file, report) {
    const { project, path, place, text } = file;
    const [own] = place.standing === 'own' && place.scope !== 'plugin' ? (file.kind.declarations?.(file) ?? []) : [];
    const shared = child(place.root, '.agents/skills');
    const winner =
      own &&
      project.definitionsNamed(own.name).find((each) => each.runtime === 'gemini-cli' && isInside(shared, each.path));
    if (!winner || project.files.realPath(winner.path) === project.files.realPath(path)) return;
    const body = text.slice(file.data.bodyStart).trim();
    const other = project.agentFiles(winner.path).find(({ kind }) => kind === file.kind);
    report({
      range: own.range ?? lineAround(text, 0),
      severity: other?.text.slice(other.data.bodyStart).trim() === body ? 'info' : 'warning',
      message: `Gemini CLI uses ${project.display(winner.path)} in place of this skill: it has the same name.`,
    });
  },
};
