import { editChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Rule } from '../../../rules/rule';
import { appendMember, removeEntries } from '../../../syntax/edits';
import {
  type DataNode,
  entriesOf,
  entryOf,
  isString,
  type MapEntry,
  nodeAt,
  rangeInString,
  stringAt,
  stringsOf,
} from '../../../syntax/tree';
import { lineAround, lineBreakOf, span } from '../../../text';
import { quote } from '../../../words';
import { serversOf } from '../../shared/servers';
import { OBSERVED } from '../evidence';
import { SERVER_PATH_ADVICE } from '../plugins';

const VARIABLE = /\$\{[A-Za-z_][^}]{0,200}\}|(?<=^|Bearer )\$[A-Z_][A-Z\d_]+$/;
const SHELL = /(?:^|\/)(?:(?:ba|z|da)?sh|pwsh|powershell|cmd|docker|wsl)(?:\.exe)?$/;
const ADVICE: Record<string, string> = {
  env: 'Forward the variable by naming it in "env_vars".',
  http_headers: 'Name the variable in "bearer_token_env_var" or "env_http_headers".',
};

function forwarding(file: AgentFile, server: DataNode, entry: MapEntry): Fix[] {
  const { text, path } = file;
  const [env, list, command] = ['env', 'env_vars', 'command'].map((key) => nodeAt(server, key));
  const isOwnName = isString(entry.value) && entry.value.value.replace(/^\$\{?|\}$/g, '') === entry.key;
  if (!isOwnName || env?.type !== 'map' || !command || server.type !== 'map' || server.inline) return [];
  const name = JSON.stringify(entry.key);
  // A dotted key, such as `db.command`, names its server on the same line.
  const lead = /^.*?(?=["']?command["']?\s*=)/.exec(text.slice(lineAround(text, command.start).start, command.start));
  const added =
    list?.type === 'list'
      ? appendMember(text, list, name)
      : {
          range: span(lineAround(text, command.end).end),
          text: `${lineBreakOf(text)}${lead?.[0] ?? ''}env_vars = [${name}]`,
        };
  return [
    {
      title: 'Forward it with "env_vars"',
      safe: false,
      change: editChange(path, added, ...removeEntries(text, env, entry)),
    },
  ];
}

export const mcpUnexpandedVariable: Rule = {
  id: 'mcp-unexpanded-variable',
  severity: 'warning',
  summary: "An MCP server's settings hold `${NAME}`, which Codex does not expand.",
  reason:
    'The server gets those characters, and inherits none of your variables. Codex forwards a variable only by name.',
  evidence: OBSERVED,
  kinds: ['codex/config', 'codex/plugin', 'codex/plugin-mcp'],
  examples: {
    wrong: { '.codex/config.toml': '[mcp_servers.db]\ncommand = "db-mcp"\nenv = { DB_URL = "${DB_URL}" }\n' },
    right: { '.codex/config.toml': '[mcp_servers.db]\ncommand = "db-mcp"\nenv_vars = ["DB_URL"]\n' },
  },
  check(file, report) {
    for (const { value: server } of serversOf(file)) {
      // A shell expands its own arguments, and so does mcp-remote.
      const expandsArguments =
        SHELL.test(stringAt(server, 'command') ?? '') ||
        stringsOf(nodeAt(server, 'args')).some(({ value }) => /^mcp-remote|^(?:ba|z)?sh$/.test(value));
      for (const key of ['command', 'url', 'cwd', 'env', 'http_headers', ...(expandsArguments ? [] : ['args'])]) {
        const holder = entryOf(server, key);
        if (!holder) continue;
        const entries = holder.value.type === 'map' ? entriesOf(holder.value) : [holder];
        for (const entry of entries) {
          for (const node of stringsOf(entry.value)) {
            const match = VARIABLE.exec(node.value);
            if (!match) continue;
            const advice = match[0].includes('PLUGIN_ROOT') ? SERVER_PATH_ADVICE : ADVICE[key];
            report({
              range: rangeInString(file.text, node, match.index, match.index + match[0].length),
              message:
                `Codex does not expand ${quote(match[0])}: it is passed on as it is written. ${advice ?? ''}`.trim(),
              fixes: key === 'env' && file.data.syntax === 'toml' ? forwarding(file, server, entry) : [],
            });
          }
        }
      }
    }
  },
};
