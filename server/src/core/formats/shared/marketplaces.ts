import { child, isInside } from '../../paths';
import type { Project } from '../../project/project';
import type { Locate } from '../format';
import { onlyAt } from '../places';
import { SKILL_FILE } from '../skill-places';

const IN_RUNTIME_SKILLS = /(?:^|\/)\.[^/.][^/]*\/skills\//;

function isSkillInUse(folder: string, project: Project): boolean {
  const written = isInside(project.root, folder) ? project.relative(folder) : folder;
  return IN_RUNTIME_SKILLS.test(written) && project.files.isFile(child(folder, SKILL_FILE));
}

/**
 * Wraps a marketplace's `locate`. A skill that is installed by copying its whole repository brings that repository's
 * marketplace along, which no runtime looks for there.
 */
export function unlessCopiedWithSkill(locate: Locate): Locate {
  return onlyAt(locate.landmarks, (path, project) => {
    const place = locate(path, project);
    return place && isSkillInUse(place.root, project) ? { ...place, highestSeverity: 'info' } : place;
  });
}
