import { resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { changeString } from '../../../rules/fixes';
import type { ExampleFiles, Problem, Rule } from '../../../rules/rule';
import { type DataNode, isString, itemsOf, nodeAt, rangeInString, type StringNode } from '../../../syntax/tree';
import { quote } from '../../../words';
import { OBSERVED } from '../evidence';
import { localSource, manifestIn, marketplace, nameIn, pathFault } from '../plugins';

function problemAt(file: AgentFile, node: StringNode, message: string, mended: string | undefined): Problem {
  return { range: rangeInString(file.text, node), message, fixes: mended ? [changeString(file, node, mended)] : [] };
}

function faultOf(file: AgentFile, entry: DataNode): Problem | undefined {
  const { project, place } = file;
  const source = localSource(entry);
  if (!source) return undefined;
  const { fault, mended } = source.value === '.' ? {} : pathFault(source.value);
  if (fault) return problemAt(file, source, `Codex silently leaves this plugin out: ${fault}.`, mended);
  const manifest = manifestIn(resolve(place.root, source.value), project);
  const [listed, own] = [nodeAt(entry, 'name'), manifest && nameIn(manifest, project)];
  if (!manifest || !own?.trim() || !isString(listed) || listed.value === own) return undefined;
  const message = `Codex refuses to install this plugin: ${project.display(manifest)} calls it ${quote(own)}.`;
  return problemAt(file, listed, message, /^[\w.-]+$/.test(own) ? own : undefined);
}

const listing = (name: string): ExampleFiles => ({
  '.agents/plugins/marketplace.json': `{ "name": "tools", "plugins": [{ "name": "${name}", "source": "./kit" }] }\n`,
  'kit/.codex-plugin/plugin.json': '{ "name": "kit" }\n',
});

export const codexUninstallablePlugin: Rule = {
  id: 'codex-uninstallable-plugin',
  severity: 'error',
  summary: "A marketplace's entry has a path that Codex passes over, or another name than its plugin.",
  reason:
    'A path starts with `./`, from the folder that holds `.agents`, and has no `..`. The name must be that of the manifest, letter for letter.',
  evidence: OBSERVED,
  kinds: [marketplace.id],
  examples: { wrong: listing('toolkit'), right: listing('kit') },
  check(file, report) {
    for (const entry of itemsOf(file.node('plugins'))) {
      const problem = faultOf(file, entry);
      if (problem) report(problem);
    }
  },
};
