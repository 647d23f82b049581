import { child } from '../../../paths';
import type { Project } from '../../../project/project';
import { strictJson } from '../../../syntax/dialects';
import { span } from '../../../text';
import type { FileKind } from '../../format';
import { holderOf } from '../../places';
import { serversIn } from './servers';

function isPluginRoot(folder: string, project: Project): boolean {
  return project.files.exists(child(folder, '.claude-plugin/plugin.json'));
}

const mcpFile = {
  role: 'mcp',
  extensions: ['.json'],
  dialect: strictJson,
  onSyntaxError: { severity: 'error', effect: 'Claude Code loads no server from this file' },
  declarations: (file) =>
    serversIn(file).map(({ key, keyRange }) => ({
      symbol: 'mcp-server',
      name: key,
      range: span(keyRange.start + 1, keyRange.end - 1),
    })),
} satisfies Partial<FileKind>;

export const mcpKind: FileKind = {
  ...mcpFile,
  id: 'claude-code/mcp',
  schema: 'claude-code/mcp',
  locate(path, project) {
    const root = holderOf(path, '.mcp.json');
    if (root === undefined || /\/\.[^/]+$/.test(root.slice(project.root.length)) || isPluginRoot(root, project))
      return undefined;
    // Other programs have adopted this file, so alone it does not show who reads the project.
    return { root, scope: 'project', standing: 'shared' };
  },
};

export const pluginMcpKind: FileKind = {
  ...mcpFile,
  id: 'claude-code/plugin-mcp',
  schema: 'claude-code/plugin-mcp',
  locate(path, project) {
    const root = holderOf(path, '.mcp.json');
    return root !== undefined && isPluginRoot(root, project) ? { root, scope: 'plugin', standing: 'own' } : undefined;
  },
};
