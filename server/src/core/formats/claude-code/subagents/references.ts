import type { Assistant } from '../../../features/assistant';
import type { AgentFile } from '../../../project/agent-file';
import type { NameReference } from '../../../project/symbols';
import { namesIn } from '../../shared/names';
import { preloadedSkills } from '../skills/named-things';
import { SUBAGENT_KINDS } from './kinds';

function serverNames(file: AgentFile): NameReference[] {
  const servers = file.node('mcpServers');
  return servers?.type === 'list' ? namesIn(file, 'mcp-server', servers) : [];
}

export const subagentReferences: Assistant = {
  kinds: SUBAGENT_KINDS,
  references: (file) => [...preloadedSkills(file), ...serverNames(file)],
};
