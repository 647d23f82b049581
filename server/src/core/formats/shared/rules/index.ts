import type { Rule } from '../../../rules/rule';
import { frontmatterNotRead } from './frontmatter-not-read';
import { ignoredGuard } from './ignored-guard';
import { literalPlaceholder } from './literal-placeholder';
import { unquotedValue } from './unquoted-value';

/** The rules of this folder that every runtime with Markdown prompts lists. Kinds opt in through `KindWithTraits`. */
export const traitRules: readonly Rule[] = [ignoredGuard, literalPlaceholder, frontmatterNotRead, unquotedValue];
