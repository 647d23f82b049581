import { editChange } from '../../../../change';
import type { Rule } from '../../../../rules/rule';
import { insertEntry } from '../../../../syntax/edits';
import { entryOf, stringAt } from '../../../../syntax/tree';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { withServer } from '../examples';
import { MCP_KINDS, serversIn } from '../servers';

function likelyType(address: string): string {
  if (/^wss?:/.test(address)) return 'ws';
  return /\/sse\/?(\?|$)/.test(address) ? 'sse' : 'http';
}

export const mcpMissingType: Rule = {
  id: 'mcp-missing-type',
  severity: 'error',
  summary: 'A remote MCP server has no `type`.',
  reason:
    'Other clients infer the transport from `url`. Claude Code takes a server without `type` for a local program, finds no `command` and skips it.',
  evidence: OBSERVED,
  kinds: MCP_KINDS,
  supersedes: ['missing-key', 'unknown-key', 'misspelt-key'],
  examples: {
    wrong: withServer({ url: 'https://docs.example/mcp' }),
    right: withServer({ type: 'http', url: 'https://docs.example/mcp' }),
  },
  check(file, report) {
    for (const { keyRange, value } of serversIn(file)) {
      const url = entryOf(value, 'url');
      if (!url || entryOf(value, 'type') || entryOf(value, 'command')) continue;
      const type = likelyType(stringAt(value, 'url') ?? '');
      const change = editChange(file.path, insertEntry(file.text, value, url.keyRange.start, `"type": "${type}"`));
      report({
        range: span(keyRange.start, value.end),
        message: 'Claude Code skips this server: one with a "url" needs a "type".',
        fixes: [{ title: `Add "type": "${type}"`, safe: false, change }],
      });
    }
  },
};
