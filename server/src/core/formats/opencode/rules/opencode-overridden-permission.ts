import { editChange } from '../../../change';
import { addTo } from '../../../groups';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Rule } from '../../../rules/rule';
import { entryRange, insertEntry, removeEntries } from '../../../syntax/edits';
import { plainValue } from '../../../syntax/tree';
import { count, quote } from '../../../words';
import { OBSERVED } from '../evidence';
import { describe, LaterRules, overrides, permissionsIn, ruleHolders, type WrittenPermission } from '../permissions';

function moveUp({ path, text }: AgentFile, broad: WrittenPermission, narrow: WrittenPermission): Fix[] {
  if (!broad.source || broad.source.map !== narrow.source?.map) return [];
  const { map, entry } = broad.source;
  const { start, end } = entryRange(entry);
  const insertion = insertEntry(text, map, narrow.range.start, text.slice(start, end));
  const change = editChange(path, insertion, ...removeEntries(text, map, entry));
  return [{ title: `Move ${quote(entry.key)} before the rules that it overrides`, safe: false, change }];
}

export const opencodeOverriddenPermission: Rule = {
  id: 'opencode-overridden-permission',
  severity: 'warning',
  summary: 'An OpenCode permission never decides, because a broader one comes after it.',
  reason:
    'The last matching rule wins, whatever its action. Put broad rules first and exceptions after them.' +
    ' A tool that `tools` switches on and `permission` asks for is only information.',
  evidence: OBSERVED,
  kinds: ['opencode/config', 'opencode/agent'],
  warnsEach: true,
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
      const later = new LaterRules<WrittenPermission>();
      const rules = permissionsIn(file.path, node);
      const losers = new Map<WrittenPermission, WrittenPermission[]>();
      for (const rule of [...rules].reverse()) {
        const winner = later.overriding(rule);
        if (!winner && /[*?]/.test(rule.tool + rule.pattern)) later.add(rule);
        if (winner && winner.action !== rule.action) addTo(losers, winner, rule);
      }
      // Moving the winner mends them all, so it draws one finding, on the first rule that it overrides.
      for (const [winner, overridden] of losers) {
        const [rule, ...others] = overridden.reverse() as [WrittenPermission, ...WrittenPermission[]];
        const more = others.length > 0 ? ` or ${count(others.length, 'other rule')}` : '';
        const isSibling = (each: WrittenPermission): boolean => each.source?.map === winner.source?.map;
        const name = winner.source && isSibling(rule) ? quote(winner.source.entry.key) : describe(winner);
        const first = rules.find((each) => isSibling(each) && overrides(winner, each)) ?? rule;
        const onlySwitchOn = overridden.every(({ source }) => plainValue(source?.entry.value) === true);
        report({
          range: rule.range,
          severity: onlySwitchOn && winner.action === 'ask' ? 'info' : 'warning',
          message: `OpenCode never applies this ${rule.action}${more}: the last match wins, and ${name} below says ${winner.action}.`,
          related: [
            { path: file.path, range: winner.range, message: 'The rule that wins.' },
            ...others.map(({ range }) => ({ path: file.path, range, message: 'Also overridden.' })),
          ],
          fixes: isSibling(rule) ? moveUp(file, winner, first) : [],
        });
      }
    }
  },
};
