import type { Assistant } from '../../../features/assistant';
import type { AgentFile } from '../../../project/agent-file';
import type { NameReference } from '../../../project/symbols';
import { isString, itemsOf, rangeInString } from '../../../syntax/tree';
import { preloadedSkills } from '../skills/named-things';
import { SUBAGENT_KINDS } from './kinds';

function serverNames(file: AgentFile): NameReference[] {
  return itemsOf(file.node('mcpServers'))
    .filter(isString)
    .map((node) => ({
      type: 'name',
      name: node.value,
      range: rangeInString(file.text, node),
      symbols: ['mcp-server'],
      mayBeExternal: true,
    }));
}

export const subagentReferences: Assistant = {
  kinds: SUBAGENT_KINDS,
  references: (file) => [...preloadedSkills(file), ...serverNames(file)],
};
