import type { FormatPart } from '../../format';

export const skills: FormatPart = { kinds: [], rules: [], assistants: [] };
