import type { FormatPart } from '../../format';

export const settings: FormatPart = { kinds: [], rules: [], assistants: [] };
