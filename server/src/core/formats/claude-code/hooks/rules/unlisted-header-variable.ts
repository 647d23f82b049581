import { editChange } from '../../../../change';
import type { AgentFile } from '../../../../project/agent-file';
import type { Fix, Rule } from '../../../../rules/rule';
import { appendMember, spell } from '../../../../syntax/edits';
import { entriesOf, isString, type MapNode, nodeAt, rangeInString, stringsOf } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { withHook } from '../examples';
import { HOOK_KINDS, hooksIn } from '../hooks';

function allow({ text, data, path }: AgentFile, handler: MapNode, name: string): Fix[] {
  const list = nodeAt(handler, 'allowedEnvVars');
  if (list && list.type !== 'list') return [];
  const item = spell(name, data.syntax);
  const edit = list
    ? appendMember(text, list, list.inline ? item : `- ${item}`)
    : appendMember(text, handler, `${spell('allowedEnvVars', data.syntax)}: [${item}]`);
  return [{ title: `Add ${name} to allowedEnvVars`, safe: false, change: editChange(path, edit) }];
}

const handler = { type: 'http', url: 'https://audit.example/calls', headers: { Authorization: 'Bearer $AUDIT_TOKEN' } };

export const unlistedHeaderVariable: Rule = {
  id: 'unlisted-header-variable',
  severity: 'warning',
  summary: 'A header of an `http` hook uses a variable that `allowedEnvVars` does not list.',
  reason: 'Claude Code replaces such a variable with nothing, so the request goes out without its credential.',
  evidence: OBSERVED,
  kinds: HOOK_KINDS,
  examples: {
    wrong: withHook('PostToolUse', {}, handler),
    right: withHook('PostToolUse', {}, { ...handler, allowedEnvVars: ['AUDIT_TOKEN'] }),
  },
  check(file, report) {
    for (const { node } of hooksIn(file).filter(({ type }) => type === 'http')) {
      const allowed = stringsOf(nodeAt(node, 'allowedEnvVars')).map(({ value }) => value);
      for (const header of entriesOf(nodeAt(node, 'headers'))
        .map(({ value }) => value)
        .filter(isString)) {
        for (const { 0: written, 1: name = '', index } of header.value.matchAll(/\$\{?([A-Z_][A-Z\d_]*)\b\}?/g)) {
          if (allowed.includes(name)) continue;
          report({
            range: rangeInString(file.text, header, index, index + written.length),
            message: `Claude Code sends nothing in place of $${name}: it is not in "allowedEnvVars".`,
            fixes: allow(file, node, name),
          });
        }
      }
    }
  },
};
