import { firstOf } from '../places';
import { bareJson, manifestAt, type PluginKind, pathsUnder } from '../shared/plugins';

export const plugin: PluginKind = {
  id: 'copilot/plugin',
  role: 'plugin',
  extensions: ['.json'],
  locate: firstOf(manifestAt('.github/plugin/plugin.json'), manifestAt('.plugin/plugin.json', 'shared')),
  dialect: bareJson,
  schema: 'copilot/plugin',
  onSyntaxError: {
    severity: 'warning',
    effect: 'Copilot loads the plugin from a marketplace or with --plugin-dir, but refuses to install it directly',
  },
  namedPaths: pathsUnder('skills', 'agents', 'commands', 'hooks', 'mcpServers'),
};
