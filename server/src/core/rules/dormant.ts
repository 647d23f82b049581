// A warning says what happens at run time, which is not yet so where another fault keeps that text from running.
import type { AgentFile } from '../project/agent-file';
import { SchemaView } from '../schema/lookup';
import { contains } from '../text';
import type { Finding, Rule } from './rule';
import { isSecondReader } from './weigh';

/** The effects that say that the runtime drops the whole file. */
export function refusalsOf({ kind, format, data }: AgentFile): string[] {
  if (!format.isRuntime) return [];
  const root = kind.schema ? SchemaView.of(kind.schema, data.root) : undefined;
  return [kind.onSyntaxError, kind.onDuplicateKey, kind.onLostFrontmatter, root?.get('x-unknown')].flatMap((outcome) =>
    outcome?.severity === 'error' ? outcome.effect : [],
  );
}

function keepsFromRunning({ rule, disables }: Finding, other: Finding): boolean {
  if (!disables || rule === other.rule) return false;
  return contains(disables, other.range);
}

export function markDormant(findings: Finding[], file: AgentFile, rules: readonly Rule[]): Finding[] {
  const serious = findings.filter(({ severity }) => severity !== 'info');
  const warnings = serious.filter(({ severity }) => severity === 'warning');
  if (serious.length < 2 || warnings.length === 0) return findings;
  const refusals = refusalsOf(file);
  const dropsFile = ({ effect }: Finding): boolean => effect !== undefined && refusals.includes(effect);
  const refusal = serious.find(dropsFile);
  const blockers = serious.filter(({ disables }) => disables);
  for (const finding of warnings) {
    const blocker = refusal ?? blockers.find((each) => keepsFromRunning(each, finding));
    const rule = blocker && rules.find(({ id }) => id === finding.rule);
    if (!blocker || !rule || rule.holdsUnloaded || dropsFile(finding)) continue;
    finding.message = `${refusal ? 'Once this file loads' : 'Once this entry takes effect'}: ${finding.message}`;
    finding.related = [
      ...(finding.related ?? []),
      { path: file.path, range: blocker.range, message: 'Mend this first.' },
    ];
    // An error gets mended, and this with it. A second reader's warning may stand for other files too.
    if (!refusal && blocker.severity !== 'error' && !isSecondReader(file))
      Object.assign(finding, { severity: 'info', cause: undefined });
  }
  return findings;
}
