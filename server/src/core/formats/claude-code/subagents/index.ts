import type { FormatPart } from '../../format';

export const subagents: FormatPart = { kinds: [], rules: [], assistants: [] };
