import { replaceChange } from '../change';
import type { Fix, Rule } from './rule';
import { SCHEMA_EVIDENCE } from './schema-faults';

export const syntaxError: Rule = {
  id: 'syntax-error',
  severity: 'error',
  summary: 'The YAML, JSON or TOML does not parse as the runtime reads it.',
  reason:
    'The runtime then loses every key in the file or block. Only the first error is shown: later ones tend to follow from it.',
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => kind.onSyntaxError !== undefined,
  examples: {
    wrong: { '.agentwright.json': '{ "ignore": ["vendor"], }\n' },
    right: { '.agentwright.json': '{ "ignore": ["vendor"] }\n' },
  },
  check(file, report) {
    const { problems, syntax } = file.data;
    const outcome = file.kind.onSyntaxError;
    if (!outcome || outcome.severity === 'off') return;
    const first = problems.find(({ code }) => code === 'syntax');
    for (const { code, range, message } of problems.filter(
      (each) => each === first || !['syntax', 'limit'].includes(each.code),
    )) {
      // The mended file starts to apply, with whatever it allows, so this is never done in bulk.
      const fixes: Fix[] =
        code === 'syntax'
          ? []
          : [
              {
                title: `Remove the ${code.replace('-', ' ')}`,
                safe: false,
                change: replaceChange(file.path, range, ''),
              },
            ];
      const cause = code === 'syntax' ? `it is not valid ${syntax.toUpperCase()} (${message})` : message;
      report({
        range,
        severity: outcome.severity,
        effect: outcome.effect,
        message: `${outcome.effect}: ${cause}.`,
        fixes,
      });
    }
  },
};
