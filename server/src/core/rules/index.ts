import type { Format } from '../formats/format';
import { deadLink } from './dead-link';
import { deprecatedKey } from './deprecated-key';
import { duplicateKey } from './duplicate-key';
import { hiddenText } from './hidden-text';
import { invalidValue } from './invalid-value';
import { missingKey } from './missing-key';
import { misspeltKey } from './misspelt-key';
import { neverLoaded } from './never-loaded';
import type { Rule } from './rule';
import { syntaxError } from './syntax-error';
import { unknownKey } from './unknown-key';
import { unreadableFile } from './unreadable-file';

const sharedRules: readonly Rule[] = [
  deadLink,
  deprecatedKey,
  duplicateKey,
  hiddenText,
  invalidValue,
  missingKey,
  misspeltKey,
  neverLoaded,
  syntaxError,
  unknownKey,
  unreadableFile,
];

/** Several formats may list one rule. */
export function allRules(formats: readonly Format[]): Rule[] {
  return [...new Set([...sharedRules, ...formats.flatMap((format) => format.rules)])];
}
