// MCP servers that a settings file lists by name.
import type { AgentFile } from '../../project/agent-file';
import type { Declaration } from '../../project/symbols';
import type { Rule } from '../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../rules/schema-faults';
import { isLiteralSecret, secretsIn } from '../../secrets';
import { type DataNode, entriesOf, isString, type MapEntry, nodeAt, stringsOf } from '../../syntax/tree';
import { span } from '../../text';
import { namedByKeys } from './names';

function serverTable(file: AgentFile): DataNode | undefined {
  if (file.kind.id === 'opencode/config') return file.node('mcp');
  if (file.kind.id === 'copilot/editor-mcp') return file.node('servers');
  return file.node(file.data.syntax === 'json' ? 'mcpServers' : 'mcp_servers');
}

export function serversOf(file: AgentFile): MapEntry[] {
  return entriesOf(serverTable(file));
}

export function serverDeclarations(file: AgentFile): Declaration[] {
  return namedByKeys(file, 'mcp-server', serverTable(file));
}

const server = (token: string): string =>
  `{ "mcpServers": { "db": { "command": "db-mcp", "env": { "DB_PASSWORD": "${token}" } } } }\n`;

export const literalSecret: Rule = {
  id: 'literal-secret',
  severity: 'warning',
  summary: "A project's settings hold a credential for an MCP server or a model provider.",
  reason:
    'The file is shared with the project. Gemini CLI and Copilot expand `${NAME}`, Cursor `${env:NAME}` and OpenCode `{env:NAME}`; Codex takes the name of a variable in ' +
    '`env_vars`, `bearer_token_env_var` or `env_http_headers`.',
  evidence: SCHEMA_EVIDENCE,
  kinds: ['codex/config', 'gemini-cli/settings', 'copilot/mcp', 'copilot/editor-mcp', 'cursor/mcp', 'opencode/config'],
  holdsUnloaded: true,
  examples: {
    wrong: { '.gemini/settings.json': server('r7Kq2mVx9LpW4zTn8BcY') },
    right: { '.gemini/settings.json': server('${DB_PASSWORD}') },
  },
  check(file, report) {
    if (file.place.scope === 'user') return;
    const providers = file.kind.id === 'opencode/config' ? entriesOf(file.node('provider')) : [];
    for (const { value } of [...serversOf(file), ...providers]) {
      const named = ['options', 'env', 'environment', 'headers', 'http_headers']
        .flatMap((key) => entriesOf(nodeAt(value, key)))
        .flatMap((entry) =>
          isString(entry.value) &&
          !/\{(?:env|file|input):/.test(entry.value.value) &&
          isLiteralSecret(entry.key, entry.value.value)
            ? entry.value
            : [],
        );
      const inText = ['command', 'args', 'url', 'httpUrl']
        .flatMap((key) => stringsOf(nodeAt(value, key)))
        .filter((node) => secretsIn(node.value).length > 0);
      for (const { start, end } of [...named, ...inText]) {
        const message = `Everyone who gets the project gets this credential. Have ${file.format.name} read it from a variable.`;
        report({ range: span(start, end), message });
      }
    }
  },
};
