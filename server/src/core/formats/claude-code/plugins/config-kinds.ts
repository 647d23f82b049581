// A plugin's JSON files other than its manifest, hooks and MCP servers.
import { child, isInside, resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { Project } from '../../../project/project';
import { plainText, strictJson } from '../../../syntax/dialects';
import type { Adoption, FileKind, Place } from '../../format';
import { holderOf } from '../../places';
import { componentPaths, inPlugin, MANIFEST, manifestOf, pluginPlace, pluginRootOf } from './plugin';

export const languageServersKind: FileKind = {
  id: 'claude-code/plugin-lsp',
  role: 'other',
  extensions: ['.json'],
  locate: inPlugin('.lsp.json'),
  dialect: strictJson,
  schema: 'claude-code/plugin-lsp',
  onSyntaxError: { severity: 'error', effect: 'Claude Code starts no language server from this file' },
};

export const monitorsKind: FileKind = {
  id: 'claude-code/plugin-monitors',
  role: 'other',
  extensions: ['.json'],
  locate: inPlugin('monitors/monitors.json', 'monitors'),
  dialect: strictJson,
  schema: 'claude-code/plugin-monitors',
  onSyntaxError: { severity: 'error', effect: 'Claude Code starts no monitor from this file' },
};

/** By the manifest key that names files of the kind. */
const LISTED_KINDS = {
  hooks: 'claude-code/plugin-hooks',
  mcpServers: 'claude-code/plugin-mcp',
  lspServers: languageServersKind.id,
  monitors: monitorsKind.id,
};

/** The JSON files that a manifest names. */
export function listedConfigFiles({ data, place }: AgentFile): Adoption[] {
  return Object.entries(LISTED_KINDS).flatMap(([key, kind]) =>
    componentPaths(data.root, key)
      .map(({ value }) => resolve(place.root, value))
      .filter((path) => path.endsWith('.json') && isInside(place.root, path))
      .map((path) => ({ path, kind, place })),
  );
}

/** Many plugins ship this file as a sample to copy, so nothing in it is more than information. */
export const pluginSettingsKind: FileKind = {
  id: 'claude-code/plugin-settings',
  role: 'other',
  extensions: ['.json'],
  locate: inPlugin('settings.json'),
  dialect: strictJson,
  schema: 'claude-code/plugin-settings',
  onSyntaxError: { severity: 'info', effect: 'Claude Code ignores this file' },
};

/** What people put in `.claude-plugin`: the manifest key that could name it, and its default place. */
const STRAYS: Record<string, [key: string, belongsAt: string]> = {
  'hooks.json': ['hooks', 'hooks/hooks.json'],
  'hooks/hooks.json': ['hooks', 'hooks/hooks.json'],
  '.mcp.json': ['mcpServers', '.mcp.json'],
  '.lsp.json': ['lspServers', '.lsp.json'],
};

function locateStray(path: string, project: Project): Place | undefined {
  const [holder, name = ''] = path.split('/.claude-plugin/');
  if (!Object.hasOwn(STRAYS, name)) return undefined;
  const root = holder || '/';
  const [key, target] = STRAYS[name] as [string, string];
  if (componentPaths(manifestOf(root, project), key).some(({ value }) => resolve(root, value) === path))
    return undefined;
  const neverLoaded = `it reads ${target} beside .claude-plugin, and "${key}" in plugin.json does not name this file`;
  return { ...pluginPlace(root), neverLoaded, belongsAt: child(root, target) };
}

/** A manifest at the root of a plugin that a marketplace lists. It may be meant for another runtime. */
function locateBareManifest(path: string, project: Project): Place | undefined {
  const root = holderOf(path, 'plugin.json');
  if (root === undefined || pluginRootOf(path, project) !== root || manifestOf(root, project)) return undefined;
  const neverLoaded = `it reads a plugin's manifest only from ${MANIFEST}`;
  return { ...pluginPlace(root), highestSeverity: 'info', neverLoaded, belongsAt: child(root, MANIFEST) };
}

export const misplacedConfigKind: FileKind = {
  id: 'claude-code/misplaced-plugin-config',
  role: 'other',
  extensions: ['.json'],
  locate: (path, project) =>
    path.includes('/.claude-plugin/') ? locateStray(path, project) : locateBareManifest(path, project),
  dialect: plainText,
};
