import type { FormatPart } from '../../format';
import { outputStyleKind } from './kind';

export const outputStyles: FormatPart = { kinds: [outputStyleKind], rules: [], assistants: [] };
