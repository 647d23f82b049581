import { editChange } from '../../../change';
import { parseRule } from '../../../permissions/rule';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix } from '../../../rules/rule';
import { appendMember, replaceValue, spell } from '../../../syntax/edits';
import { entryOf } from '../../../syntax/tree';
import type { TextEdit } from '../../../text';
import { toolNamed } from '../tools';
import type { HookGroup } from './hooks';

/** Gives each of a group's handlers an `if`; undefined when one has its own. */
export function addCondition({ text, data }: AgentFile, { handlers }: HookGroup, rule: string): TextEdit[] | undefined {
  if (handlers.length === 0 || handlers.some((handler) => entryOf(handler, 'if'))) return undefined;
  const member = `${spell('if', data.syntax)}: ${spell(rule, data.syntax)}`;
  return handlers.map((handler) => appendMember(text, handler, member));
}

/** Splits a permission rule that was written as a matcher into a matcher and an `if`. */
export function ruleAsCondition(file: AgentFile, group: HookGroup): Fix[] {
  const { matcher } = group;
  if (!matcher || !/^\w+\([^()|]+\)$/.test(matcher.value)) return [];
  const { name } = parseRule(matcher.value, 'deny');
  const edits = toolNamed(name) && addCondition(file, group, matcher.value);
  if (!edits) return [];
  const change = editChange(file.path, replaceValue(file.text, matcher, name, file.data.syntax), ...edits);
  return [{ title: `Match ${name}, and move the rule to "if"`, safe: false, change }];
}
