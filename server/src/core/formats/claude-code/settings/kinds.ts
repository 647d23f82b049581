import { basename, child, dirname } from '../../../paths';
import type { Project } from '../../../project/project';
import { plainText, strictJson } from '../../../syntax/dialects';
import type { FileKind, Place } from '../../format';
import { holderOf, placeAt } from '../../places';
import { managedFolder } from '../folders';
import { pluginRootOf } from '../plugins/plugin';

/** The settings schema marks each fault that costs the file with these same words. */
export const FILE_IS_VOID = 'Claude Code ignores this whole file, deny rules included';

function locateSettings(path: string, project: Project): Place | undefined {
  const root = holderOf(path, '.claude/settings.json');
  if (root !== undefined) return placeAt(root, project);
  const localRoot = holderOf(path, '.claude/settings.local.json');
  if (localRoot !== undefined) {
    return isUserLocal(localRoot, project) ? undefined : { root: localRoot, scope: 'local', standing: 'own' };
  }
  const managed = managedFolder(project.host);
  const isManaged =
    path === child(managed, 'managed-settings.json') || dirname(path) === child(managed, 'managed-settings.d');
  // What a fault costs in managed settings is not established.
  return isManaged ? { root: managed, scope: 'managed', standing: 'own', highestSeverity: 'warning' } : undefined;
}

function isUserLocal(root: string, project: Project): boolean {
  return root === project.host.home && root !== project.root;
}

export const settingsKind: FileKind = {
  id: 'claude-code/settings',
  role: 'settings',
  extensions: ['.json'],
  locate: locateSettings,
  dialect: strictJson,
  schema: 'claude-code/settings',
  onSyntaxError: { severity: 'error', effect: FILE_IS_VOID },
};

/** Why a file directly in `.claude` is never read, and where it would be, from the project's root. */
function misplacement(name: string): [reason: string, belongsAt?: string] | undefined {
  if (name === 'settings.json' || name === 'settings.local.json') return undefined;
  if (/^\.?settings?\.json[c5]?$/i.test(name)) return ['settings are read from settings.json', '.claude/settings.json'];
  if (/^(settings?[-_.]local|local[-_.]settings?)\.json[c5]?$/i.test(name)) {
    return ['personal settings are read from settings.local.json', '.claude/settings.local.json'];
  }
  if (/^\.?mcp\.json$/.test(name)) return ["MCP servers are read from .mcp.json in the project's root", '.mcp.json'];
  if (name === 'hooks.json') return ['outside a plugin, hooks go under "hooks" in settings.json'];
  return undefined;
}

function locateMisplaced(path: string, project: Project): Place | undefined {
  if (!path.includes('/.claude/')) return undefined;
  const name = basename(path);
  const root = holderOf(path, `.claude/${name}`) ?? holderOf(path, '.claude/hooks/hooks.json');
  if (root === undefined) return undefined;
  const place = placeAt(root, project);
  if (name === 'settings.local.json' && isUserLocal(root, project)) {
    return { ...place, neverLoaded: 'there are no local settings for the user, only for a project' };
  }
  const [neverLoaded, target] = misplacement(name) ?? [];
  // A plugin's manifest may name a hooks or MCP file anywhere in the plugin.
  if (!neverLoaded || (/hooks|mcp/.test(name) && pluginRootOf(path, project))) return undefined;
  if (target === '.mcp.json' && place.scope === 'user') {
    return { ...place, neverLoaded: 'your own MCP servers are added with "claude mcp add --scope user"' };
  }
  // Where the disk ignores letter case, Settings.json is settings.json.
  const isSameFile = target === `.claude/${name.toLowerCase()}` && project.files.exists(child(root, target));
  // Beside settings that have hooks, a file of hooks is their source, or is kept for a plugin.
  const isSpare =
    name === 'hooks.json' && project.files.document(child(root, '.claude/settings.json'))?.text.includes('"hooks"');
  const highestSeverity = isSpare ? 'info' : undefined;
  return isSameFile ? undefined : { ...place, neverLoaded, highestSeverity, belongsAt: target && child(root, target) };
}

export const misplacedSettingsKind: FileKind = {
  id: 'claude-code/misplaced-settings',
  role: 'other',
  extensions: ['.json', '.jsonc', '.json5'],
  locate: locateMisplaced,
  dialect: plainText,
};
