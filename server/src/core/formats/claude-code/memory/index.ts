import type { FormatPart } from '../../format';
import { kinds } from './kinds';
import { rules } from './rules';

export const memory: FormatPart = { kinds, rules, assistants: [] };
