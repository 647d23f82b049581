import { about } from '../../../rules/rule';
import type { FormatPart } from '../../format';
import { ruleAssistant } from './assistant';
import { deadRule } from './rules/dead-rule';
import { emptyToolList } from './rules/empty-tool-list';
import { ignoredToolPattern } from './rules/ignored-tool-pattern';
import { malformedRule } from './rules/malformed-rule';
import { misanchoredPath } from './rules/misanchored-path';
import { overbroadRule } from './rules/overbroad-rule';
import { overriddenRule } from './rules/overridden-rule';
import { overriddenTool } from './rules/overridden-tool';
import { redundantRule } from './rules/redundant-rule';
import { unapprovedInlineCommand } from './rules/unapproved-inline-command';
import { unknownTool } from './rules/unknown-tool';
import { unreliablePipeRule } from './rules/unreliable-pipe-rule';
import { unusableDirectory } from './rules/unusable-directory';
import { sitesIn } from './sites';

export { tidyPermissions } from './overlaps';
export * from './tester';

export const permissions: FormatPart = {
  kinds: [],
  rules: [
    overriddenTool,
    ...about(
      sitesIn,
      deadRule,
      ignoredToolPattern,
      malformedRule,
      misanchoredPath,
      overbroadRule,
      overriddenRule,
      redundantRule,
      unknownTool,
      unreliablePipeRule,
    ),
    emptyToolList,
    unapprovedInlineCommand,
    unusableDirectory,
  ],
  assistants: [ruleAssistant],
};
