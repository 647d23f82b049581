import type { FormatPart } from '../../format';
import { workspaceAssistant } from './assistant';
import { workspaceKind } from './files';
import { openclawRetiredFile } from './rules/openclaw-retired-file';
import { openclawTruncatedFile } from './rules/openclaw-truncated-file';

export const workspace: FormatPart = {
  kinds: [workspaceKind],
  rules: [openclawRetiredFile, openclawTruncatedFile],
  assistants: [workspaceAssistant],
};
