import { replaceChange } from '../../../../change';
import type { AgentFile } from '../../../../project/agent-file';
import type { ExampleFiles, Problem, Rule } from '../../../../rules/rule';
import {
  type DataNode,
  entriesOf,
  itemsOf,
  nodeAt,
  rangeInString,
  type StringNode,
  stringsOf,
} from '../../../../syntax/tree';
import type { Range } from '../../../../text';
import { nearest, quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { hooksIn } from '../../hooks/hooks';
import { serversIn } from '../../mcp/servers';
import { optionsIn } from '../options';
import { componentNode, manifestOf } from '../plugin';

const OPTION = /\$\{user_config\.([\w-]+)\}/g;

interface Use {
  name: string;
  range: Range;
}

/** The options that a hook or a server names in the words that start it. */
function usesIn(file: AgentFile, owner: DataNode): Use[] {
  const texts: StringNode[] = [
    ...['command', 'args', 'url'].flatMap((key) => stringsOf(nodeAt(owner, key))),
    ...['env', 'headers'].flatMap((key) => entriesOf(nodeAt(owner, key)).flatMap(({ value }) => stringsOf(value))),
  ];
  return texts.flatMap((node) =>
    [...node.value.matchAll(OPTION)].map(({ 0: written, 1: name = '', index }) => ({
      name,
      range: rangeInString(file.text, node, index, index + written.length),
    })),
  );
}

function undeclared(file: AgentFile, uses: Use[], effect: string): Problem[] {
  // Without a manifest, a marketplace entry declares the options.
  const manifest = manifestOf(file.place.root, file.project);
  const declared = optionsIn(manifest).map(({ key }) => key);
  return uses
    .filter(({ name }) => manifest && !declared.includes(name))
    .map(({ name, range }) => {
      const meant = nearest(name, declared);
      const change = replaceChange(file.path, range, `\${user_config.${meant}}`);
      return {
        range,
        message: `${effect}: "userConfig" in plugin.json does not declare ${quote(name)}.`,
        fixes: meant ? [{ title: `Change to ${meant}`, safe: false, change }] : [],
      };
    });
}

function plugin(handler: object): ExampleFiles {
  const userConfig = { team: { type: 'string', title: 'Team', description: 'Whom to greet.' } };
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', ...handler }] }] };
  return { '.claude-plugin/plugin.json': `${JSON.stringify({ name: 'kit', userConfig, hooks }, null, 2)}\n` };
}

export const unusablePluginOption: Rule = {
  id: 'unusable-plugin-option',
  severity: 'warning',
  summary: "A plugin's hook, monitor or MCP server uses `${user_config.KEY}` where that keeps it from starting.",
  reason:
    'The manifest must declare the option under `userConfig`. Claude Code also refuses to put a value into a line that a ' +
    'shell reads: give the hook `args`, or read `$CLAUDE_PLUGIN_OPTION_KEY`.',
  evidence: OBSERVED,
  kinds: ['claude-code/plugin', 'claude-code/plugin-hooks', 'claude-code/plugin-mcp', 'claude-code/plugin-monitors'],
  examples: {
    wrong: plugin({ command: 'greet ${user_config.team}' }),
    right: plugin({ command: 'greet', args: ['${user_config.team}'] }),
  },
  check(file, report) {
    if (!file.text.includes('${user_config.')) return;
    for (const { node } of hooksIn(file).filter(({ type }) => type === 'command')) {
      const uses = usesIn(file, node);
      if (nodeAt(node, 'args')) undeclared(file, uses, 'Claude Code never runs this hook').forEach(report);
      else if (uses[0]) {
        const variable = `$CLAUDE_PLUGIN_OPTION_${uses[0].name.toUpperCase()}`;
        const message = `Claude Code never runs this hook: it puts no option into a shell line. Use "args", or read ${variable}.`;
        report({ range: uses[0].range, message });
      }
    }
    const monitors = file.kind.id === 'claude-code/plugin' ? componentNode(file.data.root, 'monitors') : file.data.root;
    for (const { range } of itemsOf(monitors).flatMap((monitor) => usesIn(file, monitor))) {
      report({ range, message: 'Claude Code never starts this monitor: it puts no option into a shell line.' });
    }
    const uses = serversIn(file).flatMap(({ value }) => usesIn(file, value));
    undeclared(file, uses, 'Claude Code does not start this server').forEach(report);
  },
};
