import type { FormatPart } from '../../format';
import { dataSubagents } from '../../shared/data-subagents';
import { agentMemoryKind, pluginSubagentKind, subagentKind } from './kinds';
import { subagentReferences } from './references';
import { agentMemoryCut } from './rules/agent-memory-cut';
import { memoryAddsTools } from './rules/memory-adds-tools';
import { promptNotExpanded } from './rules/prompt-not-expanded';
import { skillNotPreloaded } from './rules/skill-not-preloaded';

export const subagents: FormatPart = {
  kinds: [agentMemoryKind, subagentKind, pluginSubagentKind, dataSubagents('claude-code', '.claude/agents', '.md')],
  rules: [agentMemoryCut, memoryAddsTools, promptNotExpanded, skillNotPreloaded],
  assistants: [subagentReferences],
};
