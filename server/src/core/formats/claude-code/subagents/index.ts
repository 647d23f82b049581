import type { FormatPart } from '../../format';
import { pluginSubagentKind, subagentKind } from './kinds';

export const subagents: FormatPart = { kinds: [subagentKind, pluginSubagentKind], rules: [], assistants: [] };
