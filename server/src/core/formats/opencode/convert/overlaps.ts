import { mayShareText, WildcardIndex } from '../../../convert/wildcards';
import type { Action, Permission } from '../permissions';

/** From the most lenient to the strictest. */
export const ACTIONS: readonly Action[] = ['allow', 'ask', 'deny'];

export const stricterThan = ({ action }: Permission): Action[] => ACTIONS.slice(ACTIONS.indexOf(action) + 1);
export const laxerThan = ({ action }: Permission): Action[] => ACTIONS.slice(0, ACTIONS.indexOf(action));

/** With stars alone: `git *` matches `git` too. */
const starred = (pattern: string): string => pattern.replace(/ \*$/, '*').replaceAll('?', '*');
const keyOf = ({ tool, pattern }: Permission, action: Action): string =>
  `${action}\n${starred(tool)}\n${starred(pattern)}`;

/** Rules, filed so that thousands need not be compared in pairs. */
export class Overlaps<Rule extends Permission> {
  private readonly index: WildcardIndex<Rule>;

  constructor(rules: readonly Rule[]) {
    this.index = new WildcardIndex(rules, (rule) => [keyOf(rule, rule.action)]);
  }

  /** The first with one of the actions that one call could match together with `rule`. */
  first(rule: Permission, actions: readonly Action[], test?: (other: Rule) => boolean): Rule | undefined {
    return this.index.first(
      actions.map((action) => keyOf(rule, action)),
      (other) => mayShareText(starred(other.pattern), starred(rule.pattern)) && (test?.(other) ?? true),
    );
  }
}
