import type { FormatPart } from '../../format';
import { commandKind, misplacedKind, skillKind } from './kinds';

export const skills: FormatPart = { kinds: [skillKind, commandKind, misplacedKind], rules: [], assistants: [] };
