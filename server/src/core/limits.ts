// What is refused so that no file can hold up the others. Real files stay far below all of these.
export const MAX_FILE_BYTES = 10 * 2 ** 20;
/** Line breaks and characters that open an import, link, placeholder, code span or tag: each costs a record. */
export const MAX_MARKS = 100_000;
/** Characters of data. The YAML and TOML parsers need about a second and 500 MB for each megabyte. */
export const MAX_DATA_LENGTH = { yaml: 2 ** 18, toml: 2 ** 18, json: 2 ** 21 };
export const MAX_DATA_VALUES = 50_000;
export const MAX_NESTING = 100;
/** How many values YAML aliases may add to one document. */
export const MAX_ALIAS_VALUES = 10_000;
/** Syntax problems kept for one document; the later ones follow from these. */
export const MAX_PROBLEMS = 100;
/** For one rule in one file. A finding's fix may cost a pass over the file. */
export const MAX_FINDINGS = 200;
/** No system opens a longer path, and the glob libraries throw on much longer patterns. */
export const MAX_PATH_LENGTH = 4096;

export function sizeInWords(bytes: number): string {
  return bytes < 2 ** 20 ? `${bytes / 2 ** 10} KB` : `${bytes / 2 ** 20} MB`;
}
