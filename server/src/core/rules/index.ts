import type { Format } from '../formats/format';
import { deadLink } from './dead-link';
import { deprecatedKey } from './deprecated-key';
import { duplicateKey } from './duplicate-key';
import { hiddenText } from './hidden-text';
import { invalidValue } from './invalid-value';
import { literalSecret } from './literal-secret';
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
  literalSecret,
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

/** One rule as users know it: a single check, or one for each way in which runtimes show the fault. */
export type RuleVariants = [Rule, ...Rule[]];

/** The rules by id, in alphabetical order. The first variant speaks for all where there is room for only one. */
export function rulesById(formats: readonly Format[]): Map<string, RuleVariants> {
  const byId = new Map<string, RuleVariants>();
  for (const rule of allRules(formats)) byId.set(rule.id, [...(byId.get(rule.id) ?? []), rule] as RuleVariants);
  return new Map([...byId].sort(([a], [b]) => (a < b ? -1 : 1)));
}
