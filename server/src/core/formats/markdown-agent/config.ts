// The files that give tasks their defaults.
import { ancestors, child, dirname, isInside } from '../../paths';
import type { Project } from '../../project/project';
import { findSchemaFaults } from '../../schema/validate';
import { strictJson, yamlFile } from '../../syntax/dialects';
import { type DataNode, nodeAt } from '../../syntax/tree';
import { repositoryRoot } from '../places';

/** `ma` is markdown-agent; mdflow is its successor. */
export type Program = 'ma' | 'mdflow';

/** In each folder, only the first that exists is read. */
export const PROJECT_CONFIGS: Record<Program, readonly string[]> = {
  ma: ['ma.config.yaml', '.markdown-agent.yaml', '.markdown-agent.json'],
  mdflow: ['mdflow.config.yaml', '.mdflow.yaml', '.mdflow.json'],
};

export const USER_CONFIGS: Record<Program, string> = {
  ma: '.markdown-agent/config.yaml',
  mdflow: '.mdflow/config.yaml',
};

export function configIn(folder: string, program: Program, project: Project): string | undefined {
  return PROJECT_CONFIGS[program].map((name) => child(folder, name)).find((path) => project.files.isFile(path));
}

/** Where a task is taken to be run from: the nearest folder with a config, or else the project's root. */
export function runFolder(path: string, project: Project): string {
  const hasConfig = (folder: string): boolean =>
    !!(configIn(folder, 'mdflow', project) ?? configIn(folder, 'ma', project));
  return ancestors(dirname(path)).find((folder) => isInside(project.root, folder) && hasConfig(folder)) ?? project.root;
}

/** The configs that apply in a folder, from the weakest to the strongest. One with a fault is left out whole. */
export function configsFor(folder: string, program: Program, project: Project): DataNode[] {
  const folders = new Set([repositoryRoot(folder, project) ?? folder, folder]);
  const paths = [
    child(project.host.home, USER_CONFIGS[program]),
    ...[...folders].flatMap((each) => configIn(each, program, project) ?? []),
  ];
  return paths.flatMap((path) => {
    const data = project.files.document(path)?.read(path.endsWith('.json') ? strictJson : yamlFile);
    if (!data?.root || data.problems.length > 0) return [];
    const { invalid, unknown } = findSchemaFaults(`markdown-agent/${program}-config`, data.root);
    return invalid.length > 0 || (program === 'mdflow' && unknown.length > 0) ? [] : data.root;
  });
}

export function lastValue(configs: readonly DataNode[], key: string): DataNode | undefined {
  return configs.map((config) => nodeAt(config, key)).findLast((node) => node !== undefined);
}
