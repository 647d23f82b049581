import type { FormatPart } from '../../format';
import { languageServersKind, misplacedConfigKind, monitorsKind, pluginSettingsKind } from './config-kinds';
import { marketplaceKind, pluginKind } from './kinds';
import { manifestReferences } from './references';
import { deadPluginRename } from './rules/dead-plugin-rename';
import { duplicatePlugin } from './rules/duplicate-plugin';
import { invalidOptionChoices } from './rules/invalid-option-choices';
import { invalidPluginSource } from './rules/invalid-plugin-source';
import { pluginEntryConflict } from './rules/plugin-entry-conflict';
import { pluginMemoryNotLoaded } from './rules/plugin-memory-not-loaded';
import { pluginPathNotLoaded } from './rules/plugin-path-not-loaded';
import { reservedPluginName } from './rules/reserved-plugin-name';
import { unprefixedPluginPath } from './rules/unprefixed-plugin-path';
import { unscopedPluginServer } from './rules/unscoped-plugin-server';
import { unusablePluginOption } from './rules/unusable-plugin-option';

export const plugins: FormatPart = {
  kinds: [pluginKind, marketplaceKind, languageServersKind, monitorsKind, pluginSettingsKind, misplacedConfigKind],
  rules: [
    deadPluginRename,
    duplicatePlugin,
    invalidOptionChoices,
    invalidPluginSource,
    pluginEntryConflict,
    pluginMemoryNotLoaded,
    pluginPathNotLoaded,
    unprefixedPluginPath,
    reservedPluginName,
    unscopedPluginServer,
    unusablePluginOption,
  ],
  assistants: [manifestReferences],
};
