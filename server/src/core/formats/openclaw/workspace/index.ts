import type { FormatPart } from '../../format';
import { workspaceAssistant } from './assistant';
import { workspaceKind } from './files';
import { retiredFile } from './rules/openclaw-retired-file';
import { truncatedFile } from './rules/openclaw-truncated-file';

export const workspace: FormatPart = {
  kinds: [workspaceKind],
  rules: [retiredFile, truncatedFile],
  assistants: [workspaceAssistant],
};
