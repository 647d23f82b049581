// Plugins and their marketplaces.
import { child, dirname, relative, resolve } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Project } from '../../project/project';
import { strictJson } from '../../syntax/dialects';
import { type DataNode, isString, itemsOf, nodeAt, type StringNode, stringAt, stringsOf } from '../../syntax/tree';
import type { Adoption } from '../format';
import { unlessCopiedWithSkill } from '../shared/marketplaces';
import { bareJson, isPortableManifest, manifestAt, type NamedPath, type PluginKind, partsOf } from '../shared/plugins';
import { isSkillFile } from '../skill-places';

const MANIFEST = '.codex-plugin/plugin.json';
const DEFAULT_PATHS: Record<string, string> = {
  skills: 'skills',
  commands: 'commands',
  hooks: 'hooks/hooks.json',
  mcpServers: '.mcp.json',
  apps: '.app.json',
};
const PICTURES = ['composerIcon', 'logo', 'logoDark', 'screenshots'];

/** Why Codex passes over a path of a manifest or a marketplace. */
export function pathFault(path: string): Omit<NamedPath, 'node'> {
  if (path.split('/').includes('..')) return { fault: 'it may not hold ".."' };
  if (path.startsWith('./')) return {};
  return { fault: 'it must start with "./"', mended: /^\.?\w[^:\\"]*$/.test(path) ? `./${path}` : undefined };
}

/** The manifest that names the plugin in a folder. Codex also takes those of other runtimes. */
export function manifestIn(root: string, project: Project): string | undefined {
  const portable = child(root, 'plugin.json');
  if (isPortableManifest(portable, project)) return portable;
  return [MANIFEST, '.claude-plugin/plugin.json', '.cursor-plugin/plugin.json']
    .map((name) => child(root, name))
    .find((path) => project.files.isFile(path));
}

/** Beside a manifest in the Agent Plugins format, skills and servers have fixed places. */
function isOverlay({ path, place, project }: AgentFile): boolean {
  return manifestIn(place.root, project) !== path;
}

function componentPaths(file: AgentFile, key: string): NamedPath[] {
  if ((key === 'skills' || key === 'mcpServers') && isOverlay(file)) return [];
  return stringsOf(file.node(key)).map((node) => {
    if (/^\.\/?$/.test(node.value)) return { node, fault: "it may not be the plugin's own folder" };
    return key === 'skills' && isSkillFile(node.value)
      ? { node, fault: 'a skill is named by its folder, not by its file', mended: dirname(node.value) }
      : { node, ...pathFault(node.value) };
  });
}

/** Where no path of a key counts, the default place does. */
function loadedPaths(file: AgentFile, key: string): string[] {
  const isInline = [file.node(key), ...itemsOf(file.node(key))].some((node) => node?.type === 'map');
  const listed = componentPaths(file, key).flatMap(({ node, fault }) => (fault ? [] : node.value));
  const paths = listed.length > 0 || isInline ? listed : [DEFAULT_PATHS[key] as string];
  return paths.map((path) => resolve(file.place.root, path));
}

function manifestPaths(file: AgentFile): NamedPath[] {
  const components = Object.keys(DEFAULT_PATHS).flatMap((key) =>
    // A misspelt path to the default place loads all the same.
    componentPaths(file, key).filter(
      ({ node, fault }) => !fault || !loadedPaths(file, key).includes(resolve(file.place.root, node.value)),
    ),
  );
  const pictures = PICTURES.flatMap((key) => stringsOf(file.node('interface', key))).filter(({ value }) => value);
  return [...components, ...pictures.map((node) => ({ node, ...pathFault(node.value) }))];
}

function parts(file: AgentFile): Adoption[] {
  const skills = loadedPaths(file, 'skills').flatMap((folder) =>
    file.project.files
      .listDeep(folder)
      .filter((path) => isSkillFile(path) && !/(?:^|\/)\./.test(relative(folder, path))),
  );
  return [
    ...partsOf(file, 'codex/skill', skills),
    ...partsOf(file, 'codex/hooks', loadedPaths(file, 'hooks')),
    ...partsOf(file, pluginServers.id, isOverlay(file) ? [] : loadedPaths(file, 'mcpServers')),
  ];
}

export const SERVER_PATH_ADVICE = `Set "cwd" to ".", and write paths from the plugin's folder.`;

export const pluginServers: PluginKind = {
  id: 'codex/plugin-mcp',
  role: 'mcp',
  extensions: [],
  locate: () => undefined,
  dialect: bareJson,
  onSyntaxError: { severity: 'error', effect: 'Codex starts none of these servers' },
  servers: { key: 'mcpServers' },
  serverPathAdvice: SERVER_PATH_ADVICE,
};

export const plugin: PluginKind = {
  id: 'codex/plugin',
  role: 'plugin',
  extensions: ['.json'],
  locate: manifestAt(MANIFEST),
  dialect: bareJson,
  schema: 'codex/plugin',
  onSyntaxError: { severity: 'error', effect: 'Codex refuses the plugin' },
  // Only the keys that it reads may not be repeated.
  onDuplicateKey: { severity: 'warning', effect: 'Codex may refuse the plugin' },
  adoptions: parts,
  namedPaths: manifestPaths,
  servers: { key: 'mcpServers' },
  serverPathAdvice: SERVER_PATH_ADVICE,
};

/** The path of a marketplace's entry that lies in the marketplace. */
export function localSource(entry: DataNode): StringNode | undefined {
  const source = nodeAt(entry, 'source');
  const path = stringAt(source, 'source') === 'local' ? nodeAt(source, 'path') : source;
  return isString(path) ? path : undefined;
}

export function nameIn(manifest: string, project: Project): string | undefined {
  return stringAt(project.files.document(manifest)?.read(strictJson).root, 'name');
}

export const marketplace: PluginKind = {
  id: 'codex/marketplace',
  role: 'other',
  extensions: ['.json'],
  locate: unlessCopiedWithSkill(manifestAt('.agents/plugins/marketplace.json')),
  dialect: bareJson,
  schema: 'codex/marketplace',
  onSyntaxError: { severity: 'error', effect: 'Codex refuses the marketplace' },
  onDuplicateKey: { severity: 'warning', effect: 'Codex may refuse the marketplace' },
  // `codex-uninstallable-plugin` reports the other paths.
  namedPaths: (file) =>
    itemsOf(file.node('plugins'))
      .flatMap((entry) => localSource(entry) ?? [])
      .flatMap((node) => (pathFault(node.value).fault ? [] : { node })),
};
