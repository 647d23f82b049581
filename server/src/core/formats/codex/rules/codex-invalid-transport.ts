import type { Rule } from '../../../rules/rule';
import { entriesOf, entryOf } from '../../../syntax/tree';
import { serversOf } from '../../shared/servers';
import { OBSERVED } from '../evidence';
import { settingAt } from '../settings';

const FOREIGN_KEYS = {
  command: ['url', 'bearer_token_env_var', 'http_headers', 'env_http_headers'],
  url: ['args', 'env', 'env_vars', 'cwd'],
};

const ADJUSTMENT = /^(?:enabled|required|env|(?:enabled_|disabled_)?tools|\w+_timeout_\w+|\w+_approval_mode)$/;

export const codexInvalidTransport: Rule = {
  id: 'codex-invalid-transport',
  severity: 'error',
  summary: 'An MCP server has neither `command` nor `url`, or mixes the keys of the two.',
  reason: 'Codex tells the transport from the keys, and does not start when they contradict each other.',
  evidence: OBSERVED,
  kinds: ['codex/config'],
  examples: {
    wrong: { '.codex/config.toml': '[mcp_servers.docs]\nurl = "https://example.com/mcp"\nenv_vars = ["TOKEN"]\n' },
    right: {
      '.codex/config.toml': '[mcp_servers.docs]\nurl = "https://example.com/mcp"\nbearer_token_env_var = "TOKEN"\n',
    },
  },
  check(file, report) {
    const { project, place } = file;
    for (const { key, keyRange, value } of serversOf(file).filter((entry) => entry.value.type === 'map')) {
      const transport = (['command', 'url'] as const).find((each) => entryOf(value, each));
      for (const foreign of transport ? FOREIGN_KEYS[transport] : []) {
        const entry = entryOf(value, foreign);
        if (entry)
          report({
            range: entry.keyRange,
            message: `Codex does not start: a server with "${transport}" cannot have "${foreign}".`,
          });
      }
      if (transport || ['command', 'url'].some((each) => settingAt(project, place.root, 'mcp_servers', key, each)))
        continue;
      // A project may only adjust a server that each user's own settings define.
      const mayAdjust = place.scope !== 'user' && !entryOf(value, 'args');
      const isAdjustment = entriesOf(value).length > 0 && entriesOf(value).every((each) => ADJUSTMENT.test(each.key));
      report({
        range: keyRange,
        severity: mayAdjust ? (isAdjustment ? 'info' : 'warning') : 'error',
        message: 'Codex does not start unless some settings file gives this server a "command" or a "url".',
      });
    }
  },
};
