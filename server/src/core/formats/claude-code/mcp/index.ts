import type { FormatPart } from '../../format';
import { mcpKind, pluginMcpKind } from './kinds';
import { mcpReferences } from './references';
import { mcpArgumentsInCommand } from './rules/mcp-arguments-in-command';
import { mcpDisabledKey } from './rules/mcp-disabled-key';
import { mcpMissingType } from './rules/mcp-missing-type';
import { mcpReservedName } from './rules/mcp-reserved-name';
import { mcpUnexpandedVariable } from './rules/mcp-unexpanded-variable';
import { mcpWithheldCredential } from './rules/mcp-withheld-credential';
import { missingWrapper } from './rules/missing-wrapper';

export const mcp: FormatPart = {
  kinds: [mcpKind, pluginMcpKind],
  rules: [
    mcpArgumentsInCommand,
    mcpDisabledKey,
    mcpMissingType,
    mcpReservedName,
    mcpUnexpandedVariable,
    missingWrapper,
    mcpWithheldCredential,
  ],
  assistants: [mcpReferences],
};
