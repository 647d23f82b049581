import { quote } from '../words';
import type { Rule } from './rule';
import { hasSchema, schemaFaults } from './schema-faults';

export const deprecatedKey: Rule = {
  id: 'deprecated-key',
  severity: 'info',
  summary: 'A key still works, but its vendor has retired it.',
  reason: 'A later version of the runtime may stop reading it. The message names its successor, if it has one.',
  evidence: { basis: 'documented', source: "each runtime's own schema or manual, at its [version](../runtimes.md)" },
  kinds: hasSchema,
  examples: {
    wrong: { '.claude/settings.json': '{ "includeCoAuthoredBy": false }\n' },
    right: { '.claude/settings.json': '{ "attribution": { "commit": "" } }\n' },
  },
  check(file, report) {
    for (const { view, entry } of file.derive(schemaFaults).deprecated) {
      const advice = view.child(entry.key).get('deprecationMessage');
      report({ range: entry.keyRange, message: `${quote(entry.key)} is deprecated in ${file.format.name}. ${advice}` });
    }
  },
};
