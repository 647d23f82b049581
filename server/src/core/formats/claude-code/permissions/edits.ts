import { editChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import { removesOnly } from '../../../rules/fixes';
import type { Fix } from '../../../rules/rule';
import { removeItems, replaceValue } from '../../../syntax/edits';
import { lineAround, lineBreakOf, span, type TextEdit } from '../../../text';
import { listOf } from '../../../words';
import type { Site } from './sites';

function inJson(text: string, { node }: Site, rules: readonly string[]): TextEdit {
  const lead = rules.length > 1 ? text.slice(lineAround(text, node.start).start, node.start) : '';
  const separator = lead.trim() ? ', ' : `,${lineBreakOf(text)}${lead}`;
  return { range: span(node.start, node.end), text: rules.map((rule) => JSON.stringify(rule)).join(separator) };
}

/** `length` may reach over the entries that follow. Claude Code splits list items at commas too. */
function inYaml(text: string, { node, from, range }: Site, rules: readonly string[], length: number): TextEdit {
  const written = rules.join(', ');
  const isVerbatim = text.startsWith(node.value.slice(from, from + length), range.start);
  if (isVerbatim && !/["'\\#[\]{}]|: |^[*!]/.test(written))
    return { range: span(range.start, range.start + length), text: written };
  return replaceValue(text, node, node.value.slice(0, from) + written + node.value.slice(from + length), 'yaml');
}

export function replaceFix(
  file: AgentFile,
  site: Site,
  rules: readonly string[],
  safe: boolean,
  length: number = site.rule.text.length,
): Fix {
  const edit = site.index === undefined ? inYaml(file.text, site, rules, length) : inJson(file.text, site, rules);
  return { title: `Change to ${listOf(rules, 'and')}`, safe, change: editChange(file.path, edit) };
}

/** Empty where the rule is all that a frontmatter key holds, since an empty list means something else. */
export function removeFix(file: AgentFile, site: Site, safe: boolean): Fix[] {
  const { node, holder, from, rule, index } = site;
  const fix = (isSafe: boolean, ...edits: TextEdit[]): Fix[] => [
    { title: 'Remove it', safe: isSafe, change: editChange(file.path, ...edits) },
  ];
  if (holder.type === 'list' && (index !== undefined || (node.value === rule.text && holder.items.length > 1))) {
    // Only the neighbours matter, and a list may hold thousands.
    const items = index === undefined ? holder.items : holder.items.slice(Math.max(0, index - 1), index + 2);
    const edits = removeItems(file.text, { ...holder, items }, node);
    return fix(safe && removesOnly(file.text, edits, node), ...edits);
  }
  const [before, after] = [node.value.slice(0, from), node.value.slice(from + rule.text.length)];
  const rest = before.trim() ? before.replace(/(?<![\s,])[\s,]+$/, '') + after : after.replace(/^[\s,]+/, '');
  if (rest.trim() === '') return [];
  const staysPlain = node.style === 'plain' && holder === node && /^\w/.test(rest);
  return fix(
    safe,
    staysPlain ? { range: span(node.start, node.end), text: rest } : replaceValue(file.text, node, rest, 'yaml'),
  );
}
