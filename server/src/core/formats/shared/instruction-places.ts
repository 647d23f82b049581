import { basename, child, dirname, isInside, relative } from '../../paths';
import type { Project } from '../../project/project';
import type { Locate, Place } from '../format';
import { holderOf, onlyAt } from '../places';
import { SKILL_FILE } from '../skill-places';

/** A `locate` for instruction files such as AGENTS.md, which count in any folder of the project but a runtime's own. */
export function instructionsNamed(name: string, standing: Place['standing']): Locate {
  return onlyAt([name], (path, project) => {
    const root = holderOf(path, name);
    if (root === undefined || !isInside(project.root, root)) return undefined;
    return root !== project.root && basename(root).startsWith('.') ? undefined : { root, scope: 'project', standing };
  });
}

/** Whether a folder belongs to a skill or a tool, so that no session starts in it. */
export function isNoWorkingFolder(folder: string, project: Project): boolean {
  if (folder === project.root || !isInside(project.root, folder)) return false;
  if (basename(dirname(folder)) === 'skills' && project.files.isFile(child(folder, SKILL_FILE))) return true;
  return /(?:^|\/)\.\w+(?:$|\/skills\/)/.test(relative(project.root, folder));
}
