import type { FormatPart } from '../../format';

export const memory: FormatPart = { kinds: [], rules: [], assistants: [] };
