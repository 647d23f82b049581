import type { AgentFile } from '../../../project/agent-file';
import type { ExampleFiles, Problem, Rule } from '../../../rules/rule';
import { isString, nodeAt, rangeInString } from '../../../syntax/tree';
import { listOf, quote } from '../../../words';
import { OBSERVED } from '../evidence';
import { settingAt } from '../settings';

const EXTENSIBLE = [':read-only', ':workspace'];
const BUILT_IN = [...EXTENSIBLE, ':danger-full-access'];

/** Follows `extends` from the chosen profile for as long as this file defines the profiles. */
function brokenLink(file: AgentFile, chosen: string): Problem | undefined {
  const { project, place, text } = file;
  const seen = new Set<string>();
  for (let name = chosen; ; ) {
    seen.add(name);
    const parent = nodeAt(file.node('permissions', name), 'extends');
    if (!isString(parent) || EXTENSIBLE.includes(parent.value)) return undefined;
    const range = rangeInString(text, parent);
    name = parent.value;
    if (name.startsWith(':'))
      return {
        range,
        message: `Codex does not start: of the built-in profiles, only ${listOf(EXTENSIBLE.map(quote), 'and')} can be extended.`,
      };
    if (seen.has(name))
      return { range, message: `Codex does not start: the profile ${quote(name)} ends up extending itself.` };
    // Each user's own settings may define it.
    if (!settingAt(project, place.root, 'permissions', name))
      return {
        range,
        severity: 'warning',
        message: `Codex does not start without a permission profile ${quote(name)}, and none is defined here.`,
      };
  }
}

const config = (parent: string): ExampleFiles => ({
  '.codex/config.toml': `default_permissions = "team"\n\n[permissions.team]\nextends = "${parent}"\n`,
});

export const codexBrokenProfile: Rule = {
  id: 'codex-broken-profile',
  severity: 'error',
  summary: 'The chosen permission profile is an unknown built-in one, or extends one that it cannot.',
  reason:
    'A profile can extend `:read-only`, `:workspace` or another named profile, without a cycle. Codex checks only the profile that is chosen.',
  evidence: OBSERVED,
  kinds: ['codex/config'],
  examples: { wrong: config(':danger-full-access'), right: config(':workspace') },
  check(file, report) {
    const chosen = file.node('default_permissions');
    if (!isString(chosen) || BUILT_IN.includes(chosen.value)) return;
    const problem: Problem | undefined = chosen.value.startsWith(':')
      ? {
          range: rangeInString(file.text, chosen),
          // Later versions may add some.
          severity: 'warning',
          message: `Codex does not start: its built-in profiles are ${listOf(BUILT_IN.map(quote), 'and')}.`,
        }
      : brokenLink(file, chosen.value);
    if (problem) report(problem);
  },
};
