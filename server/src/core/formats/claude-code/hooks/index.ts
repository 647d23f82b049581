import type { FormatPart } from '../../format';
import { pluginHooksKind } from './kinds';

export const hooks: FormatPart = { kinds: [pluginHooksKind], rules: [], assistants: [] };
