import type { AgentFile } from '../../../project/agent-file';
import { changeTo } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { type DataNode, entriesOf, nodeAt, rangeInString, type StringNode, stringsOf } from '../../../syntax/tree';
import { serversOf } from '../servers';
import { traitsOf } from './traits';

function textsOf(server: DataNode): StringNode[] {
  const words = ['command', 'args'].flatMap((key) => stringsOf(nodeAt(server, key)));
  // A shell expands its own script, and mcp-remote its own headers.
  const expandsItself = words.some(({ value }) => /^(?:-l?c|\/c|mcp-remote(?:@.*)?)$/.test(value));
  const values = ['env', 'environment', 'headers'].flatMap((key) => entriesOf(nodeAt(server, key)));
  const others = [nodeAt(server, 'url'), ...values.map(({ value }) => value)].flatMap(stringsOf);
  return expandsItself ? others : [...words, ...others];
}

function providerSecrets(file: AgentFile): StringNode[] {
  const key = traitsOf(file.kind).servers?.providersKey;
  return entriesOf(key ? file.node(key) : undefined).flatMap(({ value: provider }) => {
    const headers = entriesOf(nodeAt(provider, 'options', 'headers')).map(({ value }) => value);
    return [nodeAt(provider, 'options', 'apiKey'), ...headers].flatMap(stringsOf);
  });
}

export const mcpUnexpandedVariable: Rule = {
  id: 'mcp-unexpanded-variable',
  severity: 'warning',
  summary:
    "An MCP server of OpenCode or Cursor, or a model provider of OpenCode, names a variable in another runtime's syntax.",
  reason:
    'The server gets the text `${TOKEN}` in place of the secret. OpenCode wants `{env:TOKEN}`, Cursor `${env:TOKEN}`.',
  evidence: { basis: 'observed', source: "OpenCode 1.19.5; Cursor's documentation" },
  kinds: (kind) => traitsOf(kind).servers?.foreignVariables !== undefined,
  examples: {
    wrong: {
      'opencode.json':
        '{ "mcp": { "db": { "type": "local", "command": ["db"], "environment": { "KEY": "${KEY}" } } } }\n',
    },
    right: {
      'opencode.json':
        '{ "mcp": { "db": { "type": "local", "command": ["db"], "environment": { "KEY": "{env:KEY}" } } } }\n',
    },
  },
  check(file, report) {
    const foreign = traitsOf(file.kind).servers?.foreignVariables;
    if (!foreign || !file.text.includes('${')) return;
    for (const node of [...serversOf(file).flatMap(({ value }) => textsOf(value)), ...providerSecrets(file)]) {
      for (const match of node.value.matchAll(foreign.pattern)) {
        const range = rangeInString(file.text, node, match.index, match.index + match[0].length);
        const text = foreign.spell(match[1] as string);
        // The server starts to get a secret, so the author decides.
        const fix = changeTo(file.path, range, text);
        report({ range, severity: foreign.severity, message: `${foreign.effect}: write ${text}.`, fixes: [fix] });
      }
    }
  },
};
