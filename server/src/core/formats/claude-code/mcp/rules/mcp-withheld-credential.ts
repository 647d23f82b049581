import type { ExampleFiles, Rule } from '../../../../rules/rule';
import { entriesOf, isString, nodeAt, rangeInString } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { isListed, table } from '../../settings/tables';
import { withServer } from '../examples';
import { MCP_KINDS, serversIn } from '../servers';

const VARIABLE = /(?<=\$\{)\w+(?=\}|:-)/g;

const sending = (name: string): ExampleFiles =>
  withServer({ type: 'http', url: 'https://example.com/mcp', headers: { Authorization: `Bearer \${${name}}` } });

export const mcpWithheldCredential: Rule = {
  id: 'mcp-withheld-credential',
  severity: 'warning',
  summary: 'A remote MCP server is meant to get a credential that Claude Code never sends.',
  reason:
    "So that a project cannot collect them, Claude Code's own credentials and those of clouds and package registries " +
    'count as empty in `headers`, whatever their value or default. Give the server a variable of its own.',
  evidence: OBSERVED,
  kinds: MCP_KINDS,
  examples: { wrong: sending('NPM_TOKEN'), right: sending('DOCS_TOKEN') },
  check(file, report) {
    const headers = serversIn(file).flatMap(({ value }) => entriesOf(nodeAt(value, 'headers')));
    for (const node of headers.map(({ value }) => value).filter(isString)) {
      for (const { 0: name, index } of node.value.matchAll(VARIABLE)) {
        if (!isListed(table('mcp', 'withheldVariables'), name)) continue;
        report({
          range: rangeInString(file.text, node, index, index + name.length),
          message: `Claude Code sends nothing in place of ${name}: it gives that credential to no remote server.`,
        });
      }
    }
  },
};
