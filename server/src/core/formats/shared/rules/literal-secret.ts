import type { Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import { committedSecrets } from '../committed-secrets';
import { traitsOf } from './traits';

const server = (token: string): string =>
  `{ "mcpServers": { "db": { "command": "db-mcp", "env": { "DB_PASSWORD": "${token}" } } } }\n`;

export const literalSecret: Rule = {
  id: 'literal-secret',
  severity: 'warning',
  summary: "A project's settings hold a credential for an MCP server, a model provider or a hook.",
  reason:
    'The file is shared with the project. Gemini CLI and Copilot expand `${NAME}`, Cursor `${env:NAME}` and OpenCode `{env:NAME}`; Codex takes the name of a variable in ' +
    '`env_vars`, `bearer_token_env_var` or `env_http_headers`. A file that git ignores is left alone.',
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => traitsOf(kind).servers !== undefined || traitsOf(kind).hasHooks === true,
  holdsUnloaded: true,
  examples: {
    wrong: { '.gemini/settings.json': server('r7Kq2mVx9LpW4zTn8BcY') },
    right: { '.gemini/settings.json': server('${DB_PASSWORD}') },
  },
  check(file, report) {
    const { servers, hasHooks } = traitsOf(file.kind);
    for (const table of [servers?.key, servers?.providersKey, hasHooks && 'hooks']) {
      if (!table) continue;
      for (const { range, what } of committedSecrets(file, table)) {
        const message = `This looks like ${what}, in a file that is shared with the repository. Have ${file.format.name} read it from a variable.`;
        report({ range, message });
      }
    }
  },
};
