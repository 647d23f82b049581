import { editChange } from '../../../../change';
import { child, resolve } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import type { Project } from '../../../../project/project';
import type { ExampleFiles, Rule } from '../../../../rules/rule';
import { strictJson } from '../../../../syntax/dialects';
import { entriesOf, itemsOf, nodeAt, rangeInString, type StringNode } from '../../../../syntax/tree';
import { type Range, span } from '../../../../text';
import { quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { hookGroups, hooksIn, stringNode } from '../../hooks/hooks';
import { sitesIn } from '../../permissions/sites';
import { INVOCABLE_KINDS } from '../../skills/kinds';
import { mcpServerInToolName } from '../../tools';
import { componentPaths, manifestOf, pluginAround } from '../plugin';

const SERVER_IN_TOOL = /(?<=\bmcp__)(?:(?!__)[\w-])+/g;

/** The names of the MCP servers that a plugin brings. */
function ownServers(root: string, project: Project): string[] {
  return project.memo.get(`plugin-servers:${root}`, () => {
    const manifest = manifestOf(root, project);
    const listed = componentPaths(manifest, 'mcpServers').map(({ value }) => resolve(root, value));
    const maps = [child(root, '.mcp.json'), ...listed].map((path) => {
      const top = project.files.document(path)?.read(strictJson).root;
      return nodeAt(top, 'mcpServers') ?? top;
    });
    const inline = nodeAt(manifest, 'mcpServers');
    return [...maps, inline, ...itemsOf(inline)].flatMap(entriesOf).map(({ key }) => key);
  });
}

/** The texts that name tools: entries of tool lists, matchers and conditions. */
function toolRanges(file: AgentFile): Range[] {
  const ofHooks = [
    ...hookGroups(file).map(({ matcher }) => matcher),
    ...hooksIn(file).map(({ node }) => stringNode(node, 'if')),
  ];
  return [
    ...(file.data.syntax === 'json' ? [] : sitesIn(file).map(({ range }) => range)),
    ...ofHooks.flatMap((node) => (node ? rangeInString(file.text, node) : [])),
  ];
}

function calledServers(file: AgentFile): StringNode[] {
  return hooksIn(file).flatMap(({ type, node }) => (type === 'mcp_tool' && stringNode(node, 'server')) || []);
}

const plugin = (tool: string): ExampleFiles => ({
  '.claude-plugin/plugin.json': '{ "name": "kit", "mcpServers": { "db": { "command": "db-server" } } }\n',
  'agents/analyst.md': `---\nname: analyst\ndescription: Answers from the database.\ntools: ${tool}\n---\n\nQuery it.\n`,
});

export const unscopedPluginServer: Rule = {
  id: 'unscoped-plugin-server',
  severity: 'warning',
  summary: 'A plugin names one of its own MCP servers without the prefix that Claude Code gives it.',
  reason:
    'The server `db` of the plugin `kit` is `plugin:kit:db`, and its tools are `mcp__plugin_kit_db__TOOL`. Under the bare ' +
    'name a subagent lacks the tool, a skill does not approve it, and a hook does not fire. A file that gives both names is not reported.',
  evidence: OBSERVED,
  kinds: [...INVOCABLE_KINDS, 'claude-code/plugin-subagent', 'claude-code/plugin', 'claude-code/plugin-hooks'],
  examples: { wrong: plugin('mcp__db__query'), right: plugin('mcp__plugin_kit_db__query') },
  check(file, report) {
    const { text, place, project } = file;
    if (place.scope !== 'plugin' || !text.includes('mcp_')) return;
    const name = pluginAround(place.root, project)?.name;
    const servers = ownServers(place.root, project);
    if (!name || servers.length === 0) return;
    const flag = (ranges: Range[], scoped: string, message: string): void => {
      const edits = ranges.map((range) => ({ range, text: scoped }));
      const fixes = [{ title: `Change to ${scoped}`, safe: false, change: editChange(file.path, ...edits) }];
      if (ranges[0]) report({ range: ranges[0], message, fixes });
    };
    const uses = toolRanges(file).flatMap(({ start, end }) =>
      [...text.slice(start, end).matchAll(SERVER_IN_TOOL)].map(({ 0: server, index }) => ({
        server,
        range: span(start + index, start + index + server.length),
      })),
    );
    for (const server of new Set(servers)) {
      const [bare, scoped] = [mcpServerInToolName(server), mcpServerInToolName(`plugin_${name}_${server}`)];
      if (!uses.some((use) => use.server === scoped)) {
        const ranges = uses.filter((use) => use.server === bare).map(({ range }) => range);
        flag(
          ranges,
          scoped,
          `This matches no tool of the plugin's server ${quote(server)}: Claude Code names them mcp__${scoped}__TOOL.`,
        );
      }
      const called = calledServers(file).filter(({ value }) => value === server);
      const id = `plugin:${name}:${server}`;
      flag(
        called.map((node) => rangeInString(text, node)),
        id,
        `Claude Code finds no such server for this hook: the plugin's own is named ${quote(id)}.`,
      );
    }
  },
};
