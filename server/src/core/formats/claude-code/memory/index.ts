import type { FormatPart } from '../../format';
import { kinds } from './kinds';

export const memory: FormatPart = { kinds, rules: [], assistants: [] };
