// Agent Plugins, the standard for packaging skills with MCP servers.
import { child } from '../../paths';
import type { FileKind } from '../format';
import { onlyAt } from '../places';
import { bareJson, isPortableManifest, manifestAt } from '../shared/plugins';

const locate = manifestAt('plugin.json');
const KEEPS_LAST: FileKind['onDuplicateKey'] = { severity: 'warning', effect: 'Clients may keep only this last value' };

export const portableServers: FileKind = {
  id: 'agent-skills/plugin-mcp',
  role: 'mcp',
  extensions: [],
  locate: () => undefined,
  dialect: bareJson,
  schema: 'agent-skills/plugin-mcp',
  onSyntaxError: { severity: 'error', effect: 'Codex and Copilot silently start none of these servers' },
  onDuplicateKey: KEEPS_LAST,
};

export const portablePlugin: FileKind = {
  id: 'agent-skills/plugin',
  role: 'plugin',
  extensions: ['.json'],
  locate: onlyAt(locate.landmarks, (path, project) => {
    const place = locate(path, project);
    // In a runtime's own folder, such as `.claude-plugin`, the file is that runtime's manifest.
    const isOwned = /\/(?:\.[\w-]*plugin|\.github\/plugin)\/plugin\.json$/.test(path);
    return place && !isOwned && isPortableManifest(path, project) ? place : undefined;
  }),
  dialect: bareJson,
  schema: 'agent-skills/plugin',
  onSyntaxError: { severity: 'error', effect: 'Codex and Copilot load nothing of this plugin' },
  onDuplicateKey: KEEPS_LAST,
  adoptions({ place, project }) {
    const path = child(place.root, 'mcp.json');
    return project.files.isFile(path) ? [{ path, kind: portableServers.id, place }] : [];
  },
};
