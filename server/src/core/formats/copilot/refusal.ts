import type { AgentFile } from '../../project/agent-file';
import { loadValidator } from '../../schema/schema';
import { whyDropped } from '../shared/refusal';
import { skillFolderName } from '../skill-places';

/** What makes a skill unusable although its schema has nothing against it. */
export function skillFault(file: AgentFile): string | undefined {
  if (file.kind.role !== 'skill') return undefined;
  if (!file.data.range) return 'it has no frontmatter';
  if (file.entry('name') || file.data.problems.length > 0) return undefined;
  const fits = loadValidator('copilot/guest-skill')({ name: skillFolderName(file.path) });
  return fits ? undefined : 'it has no "name", and the name of its folder cannot be one';
}

/** Why Copilot drops a skill, command or agent. */
export function copilotRefusal(file: AgentFile): string | undefined {
  return whyDropped(file) ?? skillFault(file);
}
