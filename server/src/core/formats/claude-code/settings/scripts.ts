// The scripts that settings other than hooks start.
import type { AgentFile } from '../../../project/agent-file';
import { parseShell } from '../../../syntax/shell';
import { isString } from '../../../syntax/tree';
import { type StartedScript, scriptsOfLine } from '../hooks/commands';

const COMMANDS = [
  ['statusLine', 'command'],
  ['fileSuggestion', 'command'],
  ['apiKeyHelper'],
  ['otelHeadersHelper'],
  ['awsAuthRefresh'],
  ['awsCredentialExport'],
  ['gcpAuthRefresh'],
] as const;

export function settingScripts(file: AgentFile): (StartedScript & { key: string })[] {
  return COMMANDS.flatMap((path) => {
    const node = file.node(...path);
    if (!isString(node)) return [];
    const line = parseShell(node.value);
    const scripts = line.problems.length > 0 ? [] : scriptsOfLine(file, node, line);
    return scripts.map((script) => ({ ...script, key: path[0] }));
  });
}
