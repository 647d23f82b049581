import { editChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Rule } from '../../../rules/rule';
import { entryRange, removeEntries } from '../../../syntax/edits';
import { lineAround, lineBreakOf, span } from '../../../text';
import { OBSERVED } from '../evidence';
import { describe, overrides, permissionsIn, ruleHolders, type WrittenPermission } from '../permissions';

function moveUp({ path, text }: AgentFile, broad: WrittenPermission, narrow: WrittenPermission): Fix[] {
  if (!broad.source || broad.source.map !== narrow.source?.map) return [];
  const { map, entry } = broad.source;
  const { start, end } = entryRange(entry);
  const lead = text.slice(lineAround(text, narrow.range.start).start, narrow.range.start);
  const gap = `${map.inline ? ',' : ''}${lead.trim() ? ' ' : lineBreakOf(text) + lead}`;
  const insertion = { range: span(narrow.range.start), text: text.slice(start, end) + gap };
  const change = editChange(path, insertion, ...removeEntries(text, map, entry));
  return [{ title: `Move ${describe(broad)} before this rule`, safe: false, change }];
}

export const opencodeOverriddenPermission: Rule = {
  id: 'opencode-overridden-permission',
  severity: 'warning',
  summary: 'An OpenCode permission never decides, because a broader one comes after it.',
  reason: 'The last matching rule wins, whatever its action. Put broad rules first and exceptions after them.',
  evidence: OBSERVED,
  kinds: ['opencode/config', 'opencode/agent'],
  examples: {
    wrong: {
      'opencode.json':
        '{\n  "permission": {\n    "bash": {\n      "git push *": "deny",\n      "*": "ask"\n    }\n  }\n}\n',
    },
    right: {
      'opencode.json':
        '{\n  "permission": {\n    "bash": {\n      "*": "ask",\n      "git push *": "deny"\n    }\n  }\n}\n',
    },
  },
  check(file, report) {
    for (const { node } of ruleHolders(file)) {
      const later: WrittenPermission[] = [];
      for (const rule of permissionsIn(file.path, node).reverse()) {
        const winner = later.find((each) => overrides(each, rule));
        if (!winner && /[*?]/.test(rule.tool + rule.pattern)) later.push(rule);
        if (!winner || winner.action === rule.action) continue;
        report({
          range: rule.range,
          message: `OpenCode never applies this ${rule.action}: the last match wins, and ${describe(winner)} below says ${winner.action}.`,
          related: [{ path: file.path, range: winner.range, message: 'The rule that wins.' }],
          fixes: moveUp(file, winner, rule),
        });
      }
    }
  },
};
