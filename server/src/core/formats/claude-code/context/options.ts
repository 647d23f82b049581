// The settings that change which instruction files load.
import { globMatcher } from '../../../globs';
import { child } from '../../../paths';
import type { Project } from '../../../project/project';
import { strictJson } from '../../../syntax/dialects';
import { nodeAt, plainValue, stringAt, stringsOf } from '../../../syntax/tree';
import { repositoryRoot } from '../../places';
import { settingsSources } from '../settings/sources';

/** Whether `AGENTS.md` loads beside `CLAUDE.md`. A project's own settings cannot ask for that. */
export function readsBothKinds(project: Project, folder: string): boolean {
  const choices = settingsSources(project, folder)
    .filter(({ scope, isVoid }) => !isVoid && (scope === 'user' || scope === 'managed'))
    .map(({ root }) => stringAt(root, 'pluginConfigs', 'agents-md@builtin', 'options', 'instructionFiles'));
  return choices.findLast(Boolean) === 'claude-md-and-agents-md';
}

/** A test for `claudeMdExcludes`, which is matched against absolute paths. */
export function excludedBy(project: Project, folder: string): (path: string) => boolean {
  const globs = settingsSources(project, folder)
    .flatMap(({ root, isVoid }) => (isVoid ? [] : stringsOf(nodeAt(root, 'claudeMdExcludes'))))
    .map(({ value }) => value.replaceAll('\\', '/'));
  return globMatcher(globs, { dot: true });
}

/** Whether the user has agreed to imports from outside the start folder. Claude Code keeps that per repository. */
export function approvesOutsideImports(project: Project, folder: string): boolean {
  const state = project.files.document(child(project.host.home, '.claude.json'))?.read(strictJson).root;
  const key = repositoryRoot(folder, project) ?? folder;
  return plainValue(nodeAt(state, 'projects', key, 'hasClaudeMdExternalIncludesApproved')) === true;
}
