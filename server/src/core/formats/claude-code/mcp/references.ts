import type { Assistant } from '../../../features/assistant';
import { resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { PathReference } from '../../../project/symbols';
import { nodeAt, rangeInString, stringsOf } from '../../../syntax/tree';
import { MCP_KINDS, serversIn } from './servers';

const IN_PLUGIN = /^\$\{CLAUDE_PLUGIN_ROOT\}\/([^$]+)$/;
const IN_PROJECT = /^(?:\$\{CLAUDE_PROJECT_DIR:-\.\}\/)?((?:\.{1,2}\/|\.?[\w-]+\/)[^$:]*\.(?:[cm]?[jt]s|py|sh|rb))$/;

/** The servers' own scripts. */
function references(file: AgentFile): PathReference[] {
  const { root: base, scope } = file.place;
  return serversIn(file)
    .flatMap(({ value }) => ['command', 'args'].flatMap((key) => stringsOf(nodeAt(value, key))))
    .flatMap((node): PathReference[] => {
      const path = (scope === 'plugin' ? IN_PLUGIN : IN_PROJECT).exec(node.value)?.[1];
      if (!path) return [];
      const range = rangeInString(file.text, node, node.value.length - path.length);
      return [{ type: 'path', range, target: resolve(base, path), base, baseMovesWithFile: false, relation: 'script' }];
    });
}

export const mcpReferences: Assistant = { kinds: MCP_KINDS, references };
