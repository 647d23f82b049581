import { about } from '../../../rules/rule';
import type { FormatPart } from '../../format';
import { hooksAssistant } from './assistant';
import { hookGroups } from './hooks';
import { pluginHooksKind } from './kinds';
import { deadHookCondition } from './rules/dead-hook-condition';
import { deadMatcher } from './rules/dead-matcher';
import { deadPowershellVariable } from './rules/dead-powershell-variable';
import { hookTimeoutInMilliseconds } from './rules/hook-timeout-in-milliseconds';
import { ignoredHookFilter } from './rules/ignored-hook-filter';
import { ineffectiveHookKey } from './rules/ineffective-hook-key';
import { misquotedHookPath } from './rules/misquoted-hook-path';
import { missingHookScript } from './rules/missing-hook-script';
import { pluginHookCutShort } from './rules/plugin-hook-cut-short';
import { relativeHookPath } from './rules/relative-hook-path';
import { unlistedHeaderVariable } from './rules/unlisted-header-variable';
import { unsetHookVariable } from './rules/unset-hook-variable';
import { unsupportedHookType } from './rules/unsupported-hook-type';

export const hooks: FormatPart = {
  kinds: [pluginHooksKind],
  rules: about(
    hookGroups,
    deadPowershellVariable,
    pluginHookCutShort,
    deadHookCondition,
    deadMatcher,
    misquotedHookPath,
    hookTimeoutInMilliseconds,
    ignoredHookFilter,
    missingHookScript,
    relativeHookPath,
    unlistedHeaderVariable,
    unsetHookVariable,
    unsupportedHookType,
    ineffectiveHookKey,
  ),
  assistants: [hooksAssistant],
};
