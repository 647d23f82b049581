// What `settings.json` says about the other files.
import { child, extension } from '../../paths';
import type { Project } from '../../project/project';
import { type DataNode, nodeAt, stringsOf } from '../../syntax/tree';
import { settingsJson } from './dialects';

export const SETTINGS = '.gemini/settings.json';
export const POLICIES = '.gemini/policies';
/** `policyPaths` replaces the user's folder, so a list that adds the project's names both. */
export const POLICY_FOLDERS = [POLICIES, `~/${POLICIES}`];
export const INSTRUCTIONS = 'GEMINI.md';

/** Gemini CLI reads the file of the folder that it starts in, and the user's. */
export function settingAt(project: Project, folder: string, ...path: string[]): DataNode | undefined {
  const nodeIn = (holder: string): DataNode | undefined =>
    nodeAt(project.files.document(child(holder, SETTINGS))?.read(settingsJson).root, ...path);
  return nodeIn(folder) ?? nodeIn(project.host.home);
}

/** The names of instruction files, in load order. */
export function instructionNames(project: Project, folder: string): string[] {
  return project.memo.summary(`gemini-names:${folder}`, () => {
    const configured = stringsOf(settingAt(project, folder, 'context', 'fileName')).map(({ value }) =>
      value.trim().replace(/^\.\//, ''),
    );
    return [...new Set([...configured.filter(Boolean), INSTRUCTIONS])];
  });
}

/** The files and folders that `policyPaths` names, the user's setting included. */
export function policyPaths(project: Project, folder: string): string[] {
  return [folder, project.host.home].flatMap((holder) =>
    ['policyPaths', 'adminPolicyPaths'].flatMap((key) =>
      stringsOf(settingAt(project, holder, key)).map(({ value }) => project.absolute(value, folder)),
    ),
  );
}

export function policyFilesAt(project: Project, path: string): string[] {
  const paths = project.files.isFolder(path) ? project.files.pathsIn(path) : [path];
  return paths.filter((each) => extension(each) === '.toml');
}
