import { strictJson } from '../../syntax/dialects';
import { unlessCopiedWithSkill } from '../shared/marketplaces';
import { manifestAt, type PluginKind, pathsUnder } from '../shared/plugins';

export const plugin: PluginKind = {
  id: 'cursor/plugin',
  role: 'plugin',
  extensions: ['.json'],
  locate: manifestAt('.cursor-plugin/plugin.json'),
  dialect: strictJson,
  schema: 'cursor/plugin',
  onSyntaxError: { severity: 'warning', effect: 'Cursor may refuse the plugin' },
  namedPaths: pathsUnder('rules', 'skills', 'agents', 'commands', 'hooks', 'mcpServers'),
};

export const marketplace: PluginKind = {
  id: 'cursor/marketplace',
  role: 'other',
  extensions: ['.json'],
  locate: unlessCopiedWithSkill(manifestAt('.cursor-plugin/marketplace.json')),
  dialect: strictJson,
  schema: 'cursor/marketplace',
  onSyntaxError: { severity: 'warning', effect: 'Cursor may refuse the marketplace' },
};
