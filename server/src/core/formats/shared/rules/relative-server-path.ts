import type { ExampleFiles, Rule } from '../../../rules/rule';
import { nodeAt, rangeInString, stringsOf } from '../../../syntax/tree';
import { scriptsIn } from '../hooks/scripts';
import { pluginTraitsOf } from '../plugins';
import { serversOf } from '../servers';

function extension(script: string): ExampleFiles {
  const manifest = { name: 'kit', version: '1.0.0', mcpServers: { docs: { command: 'node', args: [script] } } };
  return { 'gemini-extension.json': `${JSON.stringify(manifest, undefined, 2)}\n` };
}

export const relativeServerPath: Rule = {
  id: 'relative-server-path',
  severity: 'warning',
  summary: 'An MCP server of a Codex plugin or a Gemini CLI extension names its script by a relative path.',
  reason:
    "The server starts in the user's project, not in the plugin. It therefore works while its author tries it in the " +
    "plugin's own folder, and for nobody else.",
  evidence: { basis: 'observed', source: 'Codex 0.177.4; Gemini CLI 0.72.0' },
  kinds: (kind) => pluginTraitsOf(kind).serverPathAdvice !== undefined,
  examples: { wrong: extension('dist/server.js'), right: extension('${extensionPath}/dist/server.js') },
  check(file, report) {
    for (const { value: server } of serversOf(file)) {
      if (nodeAt(server, 'cwd')) continue;
      const words = ['command', 'args'].flatMap((key) => stringsOf(nodeAt(server, key))).slice(0, 2);
      const [script] = scriptsIn(words.map(({ value }) => value).join(' '));
      const node = words.find(({ value }) => value === script?.path);
      if (!node) continue;
      report({
        range: rangeInString(file.text, node),
        message: `${file.format.name} looks for this script in the user's project, so the server does not start. ${pluginTraitsOf(file.kind).serverPathAdvice}`,
      });
    }
  },
};
