import { replaceChange } from '../../change';
import type { Rule } from '../../rules/rule';
import { entriesOf, stringsOf } from '../../syntax/tree';
import { span } from '../../text';
import { nearest, quote } from '../../words';
import { CONFIG_KIND, NAME_SETS } from './names';

export const configUnknownName: Rule = {
  id: 'config-unknown-name',
  severity: 'warning',
  summary: '`.agentwright.json` names a runtime, rule or kind of file that does not exist.',
  reason:
    'The setting has no effect. A misspelt target also turns the errors of the runtime that was meant into warnings.',
  evidence: { basis: 'specified', source: "Agentwright's own configuration format" },
  kinds: [CONFIG_KIND],
  examples: {
    wrong: { '.agentwright.json': '{ "targets": ["claude_code"] }\n' },
    right: { '.agentwright.json': '{ "targets": ["claude-code"] }\n' },
  },
  check(file, report) {
    for (const [key, { noun, on, known }] of Object.entries(NAME_SETS)) {
      const node = file.node(key);
      const used =
        on === 'key'
          ? entriesOf(node).map((entry) => ({ name: entry.key, range: entry.keyRange }))
          : stringsOf(node).map(({ value, start, end }) => ({ name: value, range: span(start, end) }));
      const names = used.length > 0 ? known(file.project) : new Map<string, string>();
      for (const { name, range } of used.filter((each) => !names.has(each.name))) {
        const near = nearest(name, names.keys());
        const fixes = near
          ? [{ title: `Change to "${near}"`, safe: false, change: replaceChange(file.path, range, `"${near}"`) }]
          : [];
        report({ range, message: `Agentwright ignores this: there is no ${noun} ${quote(name)}.`, fixes });
      }
    }
  },
};
