import type { Rule } from '../../../rules/rule';
import { frontmatterNotRead } from './frontmatter-not-read';
import { ignoredGuard } from './ignored-guard';
import { literalPlaceholder } from './literal-placeholder';
import { unquotedValue } from './unquoted-value';

/** Faults that several runtimes share. A format lists these, and its kinds opt in through `KindWithTraits`. */
export const traitRules: readonly Rule[] = [ignoredGuard, literalPlaceholder, frontmatterNotRead, unquotedValue];
