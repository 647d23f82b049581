// Claude Code's limits on an agent, which Copilot ignores.
import { writtenTools } from '../../permissions/tool-list';
import type { AgentFile } from '../../project/agent-file';
import { stringAt } from '../../syntax/tree';
import type { IgnoredGuard } from '../shared/rules/traits';
import { toolsOf } from './convert/vocabulary';
import { listedTools } from './tools';

/** Whether `tools` already keeps these from the agent. In another runtime's file, any list will do. */
function leavesOut(file: AgentFile, names: string[]): boolean {
  if (!file.entry('tools')) return false;
  if (file.place.standing === 'guest') return true;
  const listed = listedTools(file).map(({ name }) => name);
  const granted = listed.flatMap(toolsOf);
  const unwanted = names.flatMap((name) => toolsOf(name.replace(/\(.*/s, '')));
  return (
    !listed.includes('*') &&
    unwanted.length > 0 &&
    unwanted.every((tool) =>
      typeof tool === 'string' ? !granted.includes(tool) : granted.every((each) => typeof each === 'string'),
    )
  );
}

export const agentGuards: Record<string, IgnoredGuard> = {
  disallowedTools: {
    effect: 'the agent keeps these tools',
    advice: 'List the tools that it may use under "tools".',
    isCovered: (file, { value }) => leavesOut(file, writtenTools(file.text, value)),
  },
  permissionMode: {
    effect: "the agent works with the session's permissions",
    advice: 'Limit it with "tools".',
    isCovered: (file) =>
      leavesOut(file, stringAt(file.data.root, 'permissionMode') === 'plan' ? ['edit', 'execute'] : []),
  },
};
