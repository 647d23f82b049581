import type { FormatPart } from '../../format';
import { misplacedSettingsKind, settingsKind } from './kinds';

export const settings: FormatPart = { kinds: [settingsKind, misplacedSettingsKind], rules: [], assistants: [] };
