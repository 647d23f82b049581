import type { Project } from '../../project/project';
import { strictFrontmatter } from '../../syntax/dialects';
import type { FileKind, Place } from '../format';
import { below, placeAt } from '../places';
import { isBundledInSkill, isCollectedSkill, isSkillFile, skillNamedByKey } from '../skill-places';

/** The standard is held strictly only where portability is the aim: in its own folder, or when it is a target. */
function locate(path: string, project: Project): Place | undefined {
  if (!isSkillFile(path)) return undefined;
  const shared = below(path, '.agents/skills');
  if (shared && !isBundledInSkill(path, shared.root, project)) return placeAt(shared.root, project);
  const place: Place = { root: project.root, scope: 'collection', standing: 'own' };
  if (project.config.targets?.includes('agent-skills')) return place;
  return isCollectedSkill(path, project) ? { ...place, highestSeverity: 'info' } : undefined;
}

export const standardSkill: FileKind = {
  id: 'agent-skills/skill',
  role: 'skill',
  extensions: ['.md'],
  locate,
  dialect: strictFrontmatter,
  schema: 'agent-skills/skill',
  onSyntaxError: { severity: 'warning', effect: 'Strict clients of the Agent Skills standard skip the skill' },
  onDuplicateKey: { severity: 'warning', effect: 'Strict clients of the Agent Skills standard skip the skill' },
  onLostFrontmatter: { severity: 'error', effect: 'Clients of the Agent Skills standard skip the skill' },
  declarations: skillNamedByKey,
};
