import type { FormatPart } from '../../format';
import { marketplaceKind, pluginKind } from './kinds';

export const plugins: FormatPart = { kinds: [pluginKind, marketplaceKind], rules: [], assistants: [] };
