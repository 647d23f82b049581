import type { FormatPart } from '../../format';
import { outputStyleKind } from './kind';
import { unknownOutputStyle } from './unknown-output-style';

export const outputStyles: FormatPart = { kinds: [outputStyleKind], rules: [unknownOutputStyle], assistants: [] };
