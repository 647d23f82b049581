import { strictJson } from '../../../syntax/dialects';
import type { FileKind } from '../../format';
import { inPlugin } from '../plugins/plugin';

export const pluginHooksKind: FileKind = {
  id: 'claude-code/plugin-hooks',
  role: 'hooks',
  extensions: ['.json'],
  locate: inPlugin('hooks/hooks.json'),
  dialect: strictJson,
  schema: 'claude-code/plugin-hooks',
  onSyntaxError: { severity: 'error', effect: "Claude Code loads none of this file's hooks" },
};
