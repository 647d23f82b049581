import { strictJson } from '../../../syntax/dialects';
import type { FileKind } from '../../format';
import { holderOf } from '../../places';
import { pluginRootOf } from '../plugins/plugin';

export const pluginHooksKind: FileKind = {
  id: 'claude-code/plugin-hooks',
  role: 'hooks',
  extensions: ['.json'],
  locate(path, project) {
    const root = holderOf(path, 'hooks/hooks.json');
    if (root === undefined || pluginRootOf(path, project) !== root) return undefined;
    return { root, scope: 'plugin', standing: 'own' };
  },
  dialect: strictJson,
  schema: 'claude-code/plugin-hooks',
  onSyntaxError: { severity: 'error', effect: "Claude Code loads none of this file's hooks" },
};
