import { replaceChange } from '../change';
import type { AgentFile } from '../project/agent-file';
import type { SyntaxProblem } from '../syntax/tree';
import { lineAround } from '../text';
import type { Rule } from './rule';
import { SCHEMA_EVIDENCE } from './schema-faults';

/** What pasting from a page or a chat leaves, and a parser's own words do not name. */
const PASTED: readonly [RegExp, string][] = [
  [/^```/, 'this line is a Markdown code fence'],
  [/\u00a0/, 'this line holds a no-break space'],
  [/[:=,[{]\s*[“”]|^\s*[“”]/, 'this line holds typographic quotes'],
];

function describe({ text, data }: AgentFile, { range, message }: SyntaxProblem): string {
  const { start, end } = lineAround(text, range.start);
  const line = text.slice(start, Math.min(end, start + 1000));
  const pasted = PASTED.find(([pattern]) => pattern.test(line))?.[1];
  return `it is not valid ${data.syntax.toUpperCase()} (${message}${pasted ? `; ${pasted}` : ''})`;
}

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
    const { problems } = file.data;
    const outcome = file.kind.onSyntaxError;
    if (!outcome || outcome.severity === 'off') return;
    const first = problems.find(({ code }) => code === 'syntax');
    for (const problem of problems.filter((each) => each === first || !['syntax', 'limit'].includes(each.code))) {
      const { code, range, message } = problem;
      // The mended file starts to apply, with whatever it allows, so this is never done in bulk.
      const title = `Remove the ${code.replace('-', ' ')}`;
      const fixes = code === 'syntax' ? [] : [{ title, safe: false, change: replaceChange(file.path, range, '') }];
      const cause = code === 'syntax' ? describe(file, problem) : message;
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
