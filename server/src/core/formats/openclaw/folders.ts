import { child } from '../../paths';
import type { Project } from '../../project/project';
import { json5File } from '../../syntax/json5';
import { type DataNode, type DataPath, nodeAt } from '../../syntax/tree';

export const STATE_FOLDER = '.openclaw';
export const CONFIG_FILE = `${STATE_FOLDER}/openclaw.json`;

const DISTINCTIVE = ['SOUL.md', 'IDENTITY.md', 'HEARTBEAT.md'];
const COMPANIONS = ['USER.md', 'TOOLS.md', 'BOOTSTRAP.md', 'BOOT.md'];

/** Other tools use a lone `SOUL.md` too, so it takes two of OpenClaw's files, or its own folder. */
export function isWorkspace(folder: string, project: Project): boolean {
  return project.memo.get(`openclaw-workspace:${folder}`, () => {
    if (/\/\.openclaw\/workspace[^/]*$/.test(folder)) return true;
    const has = (name: string): boolean => project.files.isFile(child(folder, name));
    if (has('SKILL.md') || folder === project.host.home) return false;
    if (has(CONFIG_FILE) || has(`${STATE_FOLDER}/workspace-state.json`)) return true;
    const distinctive = DISTINCTIVE.filter(has).length;
    return distinctive > 1 || (distinctive === 1 && COMPANIONS.some(has));
  });
}

/** A value of the configuration: of a copy kept with the workspace, or else the user's. */
export function setting(project: Project, workspace: string, ...path: DataPath): DataNode | undefined {
  const candidates = [
    `${workspace}/${CONFIG_FILE}`,
    `${workspace}/openclaw.json`,
    `${project.host.home}/${CONFIG_FILE}`,
  ];
  const file = candidates.find((each) => project.files.isFile(each));
  return file === undefined ? undefined : nodeAt(project.files.document(file)?.read(json5File).root, ...path);
}
