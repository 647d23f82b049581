import type { FormatPart } from '../../format';
import { ignoreFileKind } from './ignore-file';
import { misplacedSettingsKind, settingsKind } from './kinds';
import { settingsReferences } from './references';
import { ignoredEnvVariable } from './rules/ignored-env-variable';
import { ignoredSetting } from './rules/ignored-setting';
import { literalSecret } from './rules/literal-secret';
import { misplacedSetting } from './rules/misplaced-setting';
import { missingSettingScript } from './rules/missing-setting-script';
import { strayHook } from './rules/stray-hook';
import { unexpandedEnvValue } from './rules/unexpanded-env-value';
import { unknownMcpServer } from './rules/unknown-mcp-server';

export const settings: FormatPart = {
  kinds: [settingsKind, misplacedSettingsKind, ignoreFileKind],
  rules: [
    ignoredSetting,
    literalSecret,
    misplacedSetting,
    missingSettingScript,
    strayHook,
    unexpandedEnvValue,
    unknownMcpServer,
    ignoredEnvVariable,
  ],
  assistants: [settingsReferences],
};
