import { strictJson } from '../../../syntax/dialects';
import { nodeAt } from '../../../syntax/tree';
import { contains, span } from '../../../text';
import type { FileKind } from '../../format';
import { holderOf } from '../../places';
import { keyText } from '../../shared/names';
import { inPlugin, manifestOf, pluginRootOf } from '../plugins/plugin';
import { serversIn } from './servers';

/** Such as `.claude`, where the file is misplaced, or another program's folder. */
function isInToolFolder(folder: string): boolean {
  return /\/\.(claude|claude-plugin|codex|codex-plugin|cursor|gemini|github|vscode)$/.test(folder);
}

const mcpFile = {
  role: 'mcp',
  extensions: ['.json'],
  dialect: strictJson,
  onSyntaxError: { severity: 'error', effect: 'Claude Code loads no server from this file' },
  declarations: (file) =>
    serversIn(file).map((entry) => ({ symbol: 'mcp-server', name: entry.key, range: keyText(file.text, entry) })),
} satisfies Partial<FileKind>;

export const mcpKind: FileKind = {
  ...mcpFile,
  id: 'claude-code/mcp',
  schema: 'claude-code/mcp',
  locate(path, project) {
    const root = holderOf(path, '.mcp.json');
    if (root === undefined || isInToolFolder(root) || pluginRootOf(path, project) === root) return undefined;
    // Other programs have adopted this file, so alone it does not show who reads the project.
    return { root, scope: 'project', standing: 'shared' };
  },
};

export const pluginMcpKind: FileKind = {
  ...mcpFile,
  id: 'claude-code/plugin-mcp',
  schema: 'claude-code/plugin-mcp',
  locate: inPlugin('.mcp.json'),
  whyIdle(file, range) {
    const server = serversIn(file).find(({ keyRange, value }) => contains(span(keyRange.start, value.end), range));
    const isRedefined = server && nodeAt(manifestOf(file.place.root, file.project), 'mcpServers', server.key);
    return isRedefined && "The plugin's manifest defines a server of this name, which starts instead.";
  },
};
