import { type Range, span } from '../../text';
import type { PermissionRule } from '../rule';

/** Why a rule does nothing. */
export interface Fault {
  state: 'skipped' | 'dead';
  /** The part of the rule's text that is to blame. */
  range: Range;
  /** A clause. */
  reason: string;
  /** The rules that its author most likely meant, which together replace it. */
  cure?: string[];
  /** Whether nothing but the cure can have been meant. */
  isCureCertain?: boolean;
}

export function skipped(range: Range, reason: string, ...cure: string[]): Fault {
  return { state: 'skipped', range, reason, cure: cure.length > 0 ? cure : undefined };
}

export function dead(range: Range, reason: string, ...cure: string[]): Fault {
  return { ...skipped(range, reason, ...cure), state: 'dead' };
}

export function certain(fault: Fault): Fault {
  return { ...fault, isCureCertain: true };
}

/** A rule's content as written, with ways to point into it and to rewrite it. */
export class Content {
  readonly text: string;
  readonly range: Range;

  constructor(readonly rule: PermissionRule) {
    this.range = rule.contentRange ?? span(rule.text.length);
    this.text = rule.text.slice(this.range.start, this.range.end);
  }

  at(from: number, length: number): Range {
    return span(this.range.start + from, this.range.start + from + length);
  }

  /** The first match of a pattern, with its place in the rule. */
  find(pattern: RegExp): { match: RegExpExecArray; range: Range } | undefined {
    const match = pattern.exec(this.text);
    return match ? { match, range: this.at(match.index, match[0].length) } : undefined;
  }

  /** The rule with other content. */
  with(text: string): string {
    return `${this.rule.name}(${text})`;
  }

  /** The rule with one match replaced. */
  replacing(match: RegExpExecArray, text: string): string {
    return this.with(this.text.slice(0, match.index) + text + this.text.slice(match.index + match[0].length));
  }
}
