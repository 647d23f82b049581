import type { FormatPart } from '../../format';
import { mcpKind, pluginMcpKind } from './kinds';

export const mcp: FormatPart = { kinds: [mcpKind, pluginMcpKind], rules: [], assistants: [] };
