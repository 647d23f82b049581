// Which folders are plugins, and where each keeps its components.

import { basename, child, dirname, isInside, resolve } from '../../../paths';
import type { Project } from '../../../project/project';
import { strictJson } from '../../../syntax/dialects';
import { type DataNode, entriesOf, itemsOf, nodeAt, type StringNode, stringAt, stringsOf } from '../../../syntax/tree';
import type { Locate, Place } from '../../format';
import { holderOf, onlyAt } from '../../places';

export const MANIFEST = '.claude-plugin/plugin.json';
export const MARKETPLACE = '.claude-plugin/marketplace.json';

/** By manifest key. */
export const DEFAULT_FOLDERS = {
  skills: 'skills',
  commands: 'commands',
  agents: 'agents',
  outputStyles: 'output-styles',
} as const;

export type Component = keyof typeof DEFAULT_FOLDERS;

export const COMPONENTS: readonly Component[] = ['skills', 'commands', 'agents', 'outputStyles'];

/** A file or folder that a manifest or a marketplace entry names. */
export interface Listed {
  key: Component;
  path: string;
  /** Several entries can share a root, and each then names its own components. */
  plugin: string | undefined;
}

/** What a manifest or a marketplace entry says about a plugin. */
interface Description {
  name: string | undefined;
  listed: Listed[];
  /** The components whose default folder is not read. */
  replaced: Component[];
}

export interface Plugin extends Description {
  root: string;
  name: string;
}

/** The value of one key of a manifest or a marketplace entry. The newest components stand under `experimental`. */
export function componentNode(manifest: DataNode | undefined, key: string): DataNode | undefined {
  const isExperimental = key === 'themes' || key === 'monitors';
  return (isExperimental ? nodeAt(manifest, 'experimental', key) : undefined) ?? nodeAt(manifest, key);
}

/** The paths under one key of a manifest or a marketplace entry. */
export function componentPaths(manifest: DataNode | undefined, key: string): StringNode[] {
  const node = componentNode(manifest, key);
  if (key !== 'commands' || node?.type !== 'map') return stringsOf(node);
  return entriesOf(node).flatMap(({ value }) => stringsOf(nodeAt(value, 'source')));
}

function describe(manifest: DataNode | undefined, root: string, replaceable: readonly Component[]): Description {
  const name = stringAt(manifest, 'name');
  const listed = COMPONENTS.flatMap((key) =>
    componentPaths(manifest, key).map(({ value }) => ({ key, path: resolve(root, value), plugin: name })),
  );
  // A path that starts otherwise, as with a variable, fails the whole plugin and says nothing of what it lists.
  const isValid = (key: Component): boolean =>
    componentPaths(manifest, key).every(({ value }) => value.startsWith('.'));
  return { name, listed, replaced: replaceable.filter((key) => nodeAt(manifest, key) && isValid(key)) };
}

/** The folder of an entry whose source is a path; `folder` holds the marketplace's `.claude-plugin`. */
export function localSource(marketplace: DataNode | undefined, entry: DataNode, folder: string): string | undefined {
  const source = stringAt(entry, 'source');
  if (source === undefined) return undefined;
  const base = source.startsWith('.') ? undefined : stringAt(marketplace, 'metadata', 'pluginRoot');
  return resolve(folder, base ?? '.', source);
}

function readJson(path: string, project: Project): DataNode | undefined {
  return project.files.document(path)?.read(strictJson).root;
}

/** The data of the `plugin.json` of the plugin in a folder. */
export function manifestOf(root: string, project: Project): DataNode | undefined {
  return readJson(child(root, MANIFEST), project);
}

function hasManifestFolder(folder: string, project: Project): boolean {
  return project.files.isFolder(child(folder, '.claude-plugin'));
}

/** Every file below the folder rests on this, and most edits to the manifest leave it as it is. */
function describedByManifest(folder: string, project: Project): Description | undefined {
  return project.memo.summary(`manifest-description:${folder}`, () =>
    project.files.isFile(child(folder, MANIFEST))
      ? describe(manifestOf(folder, project), folder, ['commands', 'agents', 'outputStyles'])
      : undefined,
  );
}

/** The local entries of the folder's marketplace, each with the plugin's root. */
function localEntries(folder: string, project: Project): [string, Description][] {
  return project.memo.summary(`marketplace-description:${folder}`, () => {
    const marketplace = readJson(child(folder, MARKETPLACE), project);
    return itemsOf(nodeAt(marketplace, 'plugins')).flatMap((entry): [string, Description][] => {
      const root = localSource(marketplace, entry, folder);
      // An entry adds to the default folders, except that one at the marketplace's root picks among its skills.
      return root && isInside(folder, root) ? [[root, describe(entry, root, root === folder ? ['skills'] : [])]] : [];
    });
  });
}

/** The local entries of the marketplaces in and above a folder, by the plugin's root. */
function entriesAbove(folder: string, project: Project): ReadonlyMap<string, Description[]> {
  return project.memo.get(`marketplace-entries:${folder}`, () => {
    const above = dirname(folder) === folder ? new Map() : entriesAbove(dirname(folder), project);
    if (!hasManifestFolder(folder, project)) return above;
    const entries = new Map<string, Description[]>(above);
    for (const [root, entry] of localEntries(folder, project)) entries.set(root, [...(entries.get(root) ?? []), entry]);
    return entries;
  });
}

/** The plugin in or above a folder. Several entries that share a root count as one plugin. */
export function pluginAround(folder: string, project: Project): Plugin | undefined {
  return project.memo.get(`plugin:${folder}`, () => {
    const own = hasManifestFolder(folder, project) ? describedByManifest(folder, project) : undefined;
    const entries = entriesAbove(folder, project).get(folder) ?? [];
    if (!own && entries.length === 0)
      return dirname(folder) === folder ? undefined : pluginAround(dirname(folder), project);
    const listed = [...(own?.listed ?? []), ...entries.flatMap((entry) => entry.listed)];
    const picksSkills = !own && entries.every(({ replaced }) => replaced.length > 0);
    return {
      root: folder,
      name: own?.name ?? entries[0]?.name ?? basename(folder),
      listed: own?.name ? listed.map((each) => ({ ...each, plugin: own.name })) : listed,
      replaced: own?.replaced ?? (picksSkills ? ['skills'] : []),
    };
  });
}

/** The root of the nearest plugin that holds a file: a folder with a manifest, or one that a marketplace lists. */
export function pluginRootOf(path: string, project: Project): string | undefined {
  return pluginAround(dirname(path), project)?.root;
}

export function pluginPlace(root: string): Place {
  return { root, scope: 'plugin', standing: 'own' };
}

/** A `locate` for a file's default place in a plugin, unless the manifest has the key that replaces it. */
export function inPlugin(ending: string, replacedBy?: string): Locate {
  return onlyAt([ending], (path, project) => {
    const root = holderOf(path, ending);
    if (root === undefined || pluginRootOf(path, project) !== root) return undefined;
    return replacedBy && componentNode(manifestOf(root, project), replacedBy) ? undefined : pluginPlace(root);
  });
}
