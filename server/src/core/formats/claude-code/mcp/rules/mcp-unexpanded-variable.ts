import { replaceChange } from '../../../../change';
import type { AgentFile } from '../../../../project/agent-file';
import type { Rule } from '../../../../rules/rule';
import { entriesOf, isString, itemsOf, nodeAt, rangeInString, type StringNode } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { settingsSources } from '../../settings/sources';
import { withServer } from '../examples';
import { MCP_KINDS, type Server, serversIn } from '../servers';

const CANDIDATE = /\$\{[^{}]{1,200}\}|(?<![\w$\\])\$[A-Z_][A-Z\d_]+\b|^~(?=\/)/g;
const EDITOR_FOLDER = /^(?:workspaceFolder|workspaceRoot)$/;

type Miss = [reason: string, cure?: string];

/** A shell that is given a command line expands its variables itself. */
function argumentsOf({ value }: Server): StringNode[] {
  const args = itemsOf(nodeAt(value, 'args')).filter(isString);
  const line = args.findIndex((arg) => /^(?:-[a-z]*c|\/c|-Command)$/i.test(arg.value));
  return line < 0 ? args : args.slice(0, line);
}

function expandedStrings(server: Server): StringNode[] {
  const inMaps = ['env', 'headers'].flatMap((key) => entriesOf(nodeAt(server.value, key)).map(({ value }) => value));
  return [nodeAt(server.value, 'command'), nodeAt(server.value, 'url'), ...argumentsOf(server), ...inMaps].filter(
    isString,
  );
}

function missOfName(name: string, file: AgentFile): Miss | undefined {
  const isPlugin = file.place.scope === 'plugin';
  if (EDITOR_FOLDER.test(name)) return ['that variable belongs to editors', isPlugin ? '${CLAUDE_PROJECT_DIR}' : '.'];
  if (name === 'userHome') return ['that variable belongs to editors', '${HOME}'];
  if (isPlugin) return undefined;
  if (name === 'CLAUDE_PROJECT_DIR') return ['it is not set when .mcp.json is read', '${CLAUDE_PROJECT_DIR:-.}'];
  if (name.startsWith('CLAUDE_PLUGIN_')) return ["only a plugin's servers get it"];
  const setters = settingsSources(file.project, file.place.root).filter(({ root }) => nodeAt(root, 'env', name));
  const isOnlyInProject = setters.length > 0 && setters.every(({ scope }) => scope === 'project');
  return isOnlyInProject
    ? ['the "env" of project settings does not count here, so it has to be set in your shell']
    : undefined;
}

function missOf(written: string, file: AgentFile): Miss | undefined {
  if (written === '~') return ['no shell reads it', '${HOME}'];
  if (!written.startsWith('${')) return ['a variable needs braces here', `\${${written.slice(1)}}`];
  const inner = written.slice(2, -1);
  if (/^\w+$/.test(inner)) return missOfName(inner, file);
  const [, source, name] = /^(env|input|localEnv):([\w-]+)$/.exec(inner) ?? [];
  if (name && !name.startsWith('-')) {
    const variable = source === 'input' ? name.replaceAll('-', '_').toUpperCase() : name;
    return [`"${source}:" belongs to editors`, `\${${variable}}`];
  }
  const [, variable, fallback] = /^([A-Z_][A-Z\d_]*)(?:-|:?=)(.*)$/.exec(inner) ?? [];
  return variable ? ['a default is written with ":-"', `\${${variable}:-${fallback}}`] : undefined;
}

export const mcpUnexpandedVariable: Rule = {
  id: 'mcp-unexpanded-variable',
  severity: 'warning',
  summary: 'A variable in an MCP server is written in a form that is not expanded.',
  reason:
    'Claude Code expands only `${NAME}` and `${NAME:-default}`, from the environment in which it was started. ' +
    'Anything else reaches the server as literal text, so a token becomes the name of a token.',
  evidence: OBSERVED,
  kinds: MCP_KINDS,
  examples: {
    wrong: withServer({ command: 'docs-mcp', env: { DOCS_TOKEN: '$DOCS_TOKEN' } }),
    right: withServer({ command: 'docs-mcp', env: { DOCS_TOKEN: '${DOCS_TOKEN}' } }),
  },
  check(file, report) {
    for (const server of serversIn(file)) {
      // This widespread server resolves `~` in its arguments by itself.
      const resolvesHome = argumentsOf(server).some(({ value }) => value.includes('server-filesystem'));
      for (const node of expandedStrings(server)) {
        for (const { 0: written, index } of node.value.matchAll(CANDIDATE)) {
          const [reason, cure] = (written === '~' && resolvesHome ? undefined : missOf(written, file)) ?? [];
          if (!reason) continue;
          const range = rangeInString(file.text, node, index, index + written.length);
          const change = replaceChange(file.path, range, JSON.stringify(cure ?? '').slice(1, -1));
          // A variable that starts to expand hands its value to the server, so the author decides.
          const fixes = cure ? [{ title: `Change to ${cure}`, safe: false, change }] : [];
          report({ range, message: `Claude Code passes this on as literal text: ${reason}.`, fixes });
        }
      }
    }
  },
};
