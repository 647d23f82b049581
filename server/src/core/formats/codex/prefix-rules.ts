import type { AgentFile } from '../../project/agent-file';
import { type DataNode, itemsOf, nodeAt, type StringNode, stringAt, stringsOf } from '../../syntax/tree';

export interface PrefixRule {
  call: DataNode;
  /** For each position, the words that match there. */
  pattern: StringNode[][];
  decision: string;
}

export function prefixRules(file: AgentFile): PrefixRule[] {
  return itemsOf(file.node('prefix_rule')).map((call) => ({
    call,
    pattern: itemsOf(nodeAt(call, 'pattern')).map(stringsOf),
    decision: stringAt(call, 'decision') ?? 'allow',
  }));
}

export function matches({ pattern }: PrefixRule, words: readonly string[]): boolean {
  return pattern.length > 0 && pattern.every((choices, index) => choices.some(({ value }) => value === words[index]));
}
