import type { FormatPart } from '../../format';

export const permissions: FormatPart = { kinds: [], rules: [], assistants: [] };
