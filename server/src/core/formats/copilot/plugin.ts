import { firstOf } from '../places';
import { bareJson, manifestAt, type PluginKind, pathsUnder } from '../shared/plugins';

export const plugin: PluginKind = {
  id: 'copilot/plugin',
  role: 'plugin',
  extensions: ['.json'],
  locate: firstOf(manifestAt('.github/plugin/plugin.json'), manifestAt('.plugin/plugin.json', 'shared')),
  dialect: bareJson,
  schema: 'copilot/plugin',
  onSyntaxError: { severity: 'error', effect: 'Copilot refuses the plugin' },
  namedPaths: pathsUnder('skills', 'agents', 'commands', 'hooks', 'mcpServers'),
};
