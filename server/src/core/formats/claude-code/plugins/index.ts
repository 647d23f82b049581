import type { FormatPart } from '../../format';
import { marketplaceKind, pluginKind } from './kinds';
import { manifestReferences } from './references';
import { duplicatePlugin } from './rules/duplicate-plugin';
import { invalidPluginSource } from './rules/invalid-plugin-source';
import { pluginEntryConflict } from './rules/plugin-entry-conflict';
import { pluginMemoryNotLoaded } from './rules/plugin-memory-not-loaded';
import { pluginPathNotLoaded } from './rules/plugin-path-not-loaded';
import { pluginPathPrefix } from './rules/plugin-path-prefix';

export const plugins: FormatPart = {
  kinds: [pluginKind, marketplaceKind],
  rules: [
    duplicatePlugin,
    invalidPluginSource,
    pluginEntryConflict,
    pluginMemoryNotLoaded,
    pluginPathNotLoaded,
    pluginPathPrefix,
  ],
  assistants: [manifestReferences],
};
