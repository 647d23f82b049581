import type { FormatPart } from '../../format';
import { pluginSubagentKind, subagentKind } from './kinds';
import { subagentReferences } from './references';
import { memoryAddsTools } from './rules/memory-adds-tools';
import { promptNotExpanded } from './rules/prompt-not-expanded';
import { skillNotPreloaded } from './rules/skill-not-preloaded';

export const subagents: FormatPart = {
  kinds: [subagentKind, pluginSubagentKind],
  rules: [memoryAddsTools, promptNotExpanded, skillNotPreloaded],
  assistants: [subagentReferences],
};
