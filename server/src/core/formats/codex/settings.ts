// What `config.toml` says about the other files.
import { ancestors, child, resolve } from '../../paths';
import { copyIn } from '../../project/other-machines';
import type { Project } from '../../project/project';
import { toml } from '../../syntax/dialects';
import { type DataNode, entriesOf, nodeAt, stringAt, stringsOf } from '../../syntax/tree';
import { folderChain } from '../shared/context';

/** How many folders deep Codex looks for a skill. */
export const SKILL_DEPTH = 6;
export const CONFIG = '.codex/config.toml';
export const INSTRUCTIONS = 'AGENTS.md';
export const OVERRIDE = 'AGENTS.override.md';
export const DEFAULT_BUDGET = 32768;
/** Codex gives hooks no variable for the project's folder. */
export const REPOSITORY_ROOT = '$(git rev-parse --show-toplevel)';

function configIn(project: Project, folder: string): DataNode | undefined {
  return project.files.document(child(folder, CONFIG))?.read(toml).root;
}

/** A setting for a session in the folder: the nearest project file wins, and the user's comes last. */
export function settingAt(project: Project, folder: string, ...path: string[]): DataNode | undefined {
  for (const each of [...folderChain(project, folder).reverse(), project.host.home]) {
    const node = nodeAt(configIn(project, each), ...path);
    if (node) return node;
  }
  return undefined;
}

export function instructionBudget(project: Project, folder: string): number {
  const node = settingAt(project, folder, 'project_doc_max_bytes');
  return node?.type === 'scalar' && typeof node.value === 'number' ? node.value : DEFAULT_BUDGET;
}

export function fallbackNames(project: Project, folder: string): string[] {
  return stringsOf(settingAt(project, folder, 'project_doc_fallback_filenames')).map(({ value }) => value);
}

/** The instruction files in a folder; the first hides the others. */
export function instructionFilesIn(project: Project, folder: string, fallbacks: readonly string[]): string[] {
  return [...new Set([OVERRIDE, INSTRUCTIONS, ...fallbacks])]
    .map((name) => child(folder, name))
    .filter((path) => project.files.isFile(path));
}

/** The file that the settings below `root` mean by a path. In a copy of a home folder, `~/` means the copy. */
export function namedFile(project: Project, root: string, written: string): string {
  return copyIn(project, root, written) ?? project.absolute(written, resolve(root, '.codex'));
}

function rolePaths(project: Project, root: string): string[] {
  return entriesOf(nodeAt(configIn(project, root), 'agents')).flatMap(
    ({ value }) => stringAt(value, 'config_file') || [],
  );
}

/** The files that `[agents.NAME]` tables name. They need not define the role themselves. */
export function roleFiles(project: Project, root: string): string[] {
  return project.memo.get(`codex-roles:${root}`, () =>
    rolePaths(project, root).map((written) => namedFile(project, root, written)),
  );
}

/** Settings that take roles from `~/.codex` which lie beside them are a copy of that folder. */
export function mirrorsHome(project: Project, folder: string): boolean {
  return project.memo.summary(`mirrors-codex-home:${folder}`, () =>
    rolePaths(project, folder).some((written) => copyIn(project, folder, written)),
  );
}

/** Whether the user's own settings mark the folder, or one above it, as untrusted. */
export function isUntrusted(project: Project, folder: string): boolean {
  const user = configIn(project, project.host.home);
  const levels = ancestors(folder).map((each) => stringAt(user, 'projects', each, 'trust_level'));
  return levels.find(Boolean) === 'untrusted';
}
