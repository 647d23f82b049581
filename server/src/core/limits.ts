export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_NESTING = 100;
/** How many values YAML aliases may add to one document. */
export const MAX_ALIAS_VALUES = 10_000;
