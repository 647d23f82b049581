import { span } from '../text';
import { quote } from '../words';
import type { Rule } from './rule';
import { hasSchema, SCHEMA_EVIDENCE, unknownKeys } from './schema-faults';

/** JSON has no comments, so people write them as keys, and switch a key off with a mark before it. */
const REMARK = /^(?:[_$#]|\/\/|(?:comments?|description|notes?)$)/;

export const unknownKey: Rule = {
  id: 'unknown-key',
  severity: 'error',
  summary: 'A key is unknown, and near no known one.',
  reason:
    'Runtimes add keys often, so this is usually just information. It is a warning where the key was probably meant ' +
    'to guard something, and an error only where the format has a closed set of keys.' +
    " Under a plugin's `settings`, only the first is a warning.",
  evidence: SCHEMA_EVIDENCE,
  kinds: hasSchema,
  examples: {
    wrong: { '.agentwright.json': '{ "plugins": [] }\n' },
    right: { '.agentwright.json': '{ "tools": [] }\n' },
  },
  check(file, report) {
    for (const { view, entry, mistake, isWrapper } of file.derive(unknownKeys)) {
      const outcome = view.inherited('x-unknown');
      if (mistake || isWrapper || !outcome || outcome.severity === 'off') continue;
      report({
        range: entry.keyRange,
        severity: outcome.severity === 'warning' && REMARK.test(entry.key) ? 'info' : outcome.severity,
        isSlight: outcome.slight,
        effect: outcome.effect,
        disables: span(entry.value.start, entry.value.end),
        message: `${outcome.effect}: ${quote(entry.key)} is not a known key.`,
      });
    }
  },
};
