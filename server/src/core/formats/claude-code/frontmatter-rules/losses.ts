import type { AgentFile } from '../../../project/agent-file';
import type { Outcome } from '../../../schema/schema';

const UNDESCRIBED = 'by its first line and without any of its keys';

/** By kind, what it costs when Claude Code sees no keys. */
const LOSSES: Record<string, Outcome & { severity: 'error' | 'warning' }> = {
  'claude-code/skill': { severity: 'warning', effect: `Claude Code lists the skill ${UNDESCRIBED}` },
  'claude-code/command': { severity: 'warning', effect: `Claude Code lists the command ${UNDESCRIBED}` },
  'claude-code/subagent': { severity: 'error', effect: 'Claude Code drops the subagent' },
  'claude-code/plugin-subagent': {
    severity: 'warning',
    effect: 'Claude Code lists the subagent without a description and gives it every tool',
  },
  'claude-code/output-style': {
    severity: 'warning',
    effect: 'Claude Code names the style after its file and loses its keys',
  },
  'claude-code/rule': { severity: 'warning', effect: 'Claude Code sees no "paths" and loads the rule at every start' },
};

export const KINDS_WITH_FRONTMATTER: readonly string[] = Object.keys(LOSSES);

export function lossOf(file: AgentFile): (typeof LOSSES)[string] {
  return LOSSES[file.kind.id] as (typeof LOSSES)[string];
}
