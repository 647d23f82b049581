import type { FormatPart } from '../../format';

export const plugins: FormatPart = { kinds: [], rules: [], assistants: [] };
