import type { Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import { isLiteralSecret, secretsIn } from '../../../secrets';
import { entriesOf, isString, type MapEntry, nodeAt, type StringNode, stringsOf } from '../../../syntax/tree';
import { span } from '../../../text';
import { serversOf } from '../servers';
import { traitsOf } from './traits';

function secretValue({ key, value }: MapEntry): StringNode[] {
  return isString(value) && !/\{(?:env|file|input):/.test(value.value) && isLiteralSecret(key, value.value)
    ? [value]
    : [];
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
  kinds: (kind) => traitsOf(kind).servers !== undefined,
  holdsUnloaded: true,
  examples: {
    wrong: { '.gemini/settings.json': server('r7Kq2mVx9LpW4zTn8BcY') },
    right: { '.gemini/settings.json': server('${DB_PASSWORD}') },
  },
  check(file, report) {
    if (file.place.scope === 'user') return;
    const providersKey = traitsOf(file.kind).servers?.providersKey;
    const providers = providersKey ? entriesOf(file.node(providersKey)) : [];
    for (const { value } of [...serversOf(file), ...providers]) {
      const named = ['options', 'env', 'environment', 'headers', 'http_headers']
        .flatMap((key) => entriesOf(nodeAt(value, key)))
        .flatMap(secretValue);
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
