import { resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { isWellFormed } from '../../../rules/schema-faults';
import { type DataNode, itemsOf, type StringNode } from '../../../syntax/tree';
import { marketplaceKind, pluginKind } from './kinds';
import { COMPONENTS, componentPaths, localSource } from './plugin';

/** A plugin's manifest, or a marketplace entry that acts as one. */
export interface Manifest {
  node: DataNode;
  /** The plugin's folder. */
  root: string;
}

export interface ManifestPath {
  key: string;
  node: StringNode;
  root: string;
  target: string;
}

export const PATH_KEYS: readonly string[] = [
  ...COMPONENTS,
  'hooks',
  'mcpServers',
  'lspServers',
  'workflows',
  'themes',
  'monitors',
];

export const MANIFEST_KINDS: readonly string[] = [pluginKind.id, marketplaceKind.id];

/** The file itself, or a marketplace's entries whose source is a path. Call it through `file.derive`. */
export function manifestsIn(file: AgentFile): Manifest[] {
  const { root: top } = file.data;
  if (!top || !isWellFormed(file)) return [];
  if (file.kind === pluginKind) return [{ node: top, root: file.place.root }];
  return itemsOf(file.node('plugins')).flatMap((node) => {
    const root = localSource(top, node, file.place.root);
    return root ? { node, root } : [];
  });
}

/** The component paths that are spelt as Claude Code demands. */
export function manifestPaths(file: AgentFile): ManifestPath[] {
  return file.derive(manifestsIn).flatMap(({ node: manifest, root }) =>
    PATH_KEYS.flatMap((key) =>
      componentPaths(manifest, key)
        .filter(({ value }) => value.startsWith('./'))
        .map((node) => ({ key, node, root, target: resolve(root, node.value) })),
    ),
  );
}
