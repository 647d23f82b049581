import type { FormatPart } from '../../format';
import { pluginSubagentKind, subagentKind } from './kinds';
import { memoryAddsTools } from './rules/memory-adds-tools';
import { promptNotExpanded } from './rules/prompt-not-expanded';
import { skillNotPreloaded } from './rules/skill-not-preloaded';
import { subagentWithoutTools } from './rules/subagent-without-tools';

export const subagents: FormatPart = { kinds: [subagentKind, pluginSubagentKind], rules: [memoryAddsTools, promptNotExpanded, skillNotPreloaded, subagentWithoutTools], assistants: [] };
