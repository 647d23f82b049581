import type { Range } from '../text';
import type { PermissionRule } from './rule';

/** Why a rule does nothing. */
export interface Fault {
  state: 'skipped' | 'dead';
  /** The part of the rule's text that is to blame. */
  range: Range;
  /** A clause. */
  reason: string;
  /** The rules that its author most likely meant, which together replace it. */
  cure?: string[];
}

export function findFault(rule: PermissionRule): Fault | undefined {
  const skipped = (reason: string): Fault => ({ state: 'skipped', range: { start: 0, end: rule.text.length }, reason });
  if (rule.contentRange?.end === rule.text.length) return skipped('it does not end in ")"');
  if (rule.content === '') return skipped('the parentheses are empty');
  if (/^[a-z][^_]*$/.test(rule.name)) return skipped('a tool name starts with a capital');
  if (rule.pattern.kind === 'path' && rule.content !== '*' && !/^(Read|Edit)$/.test(rule.tool))
    return { state: 'dead', range: rule.nameRange, reason: 'only Read and Edit rules take a path' };
  return undefined;
}
