import { observeDecisions } from '../probes/claude-code/decisions.mjs';
import { casesOf } from '../support/agentwright.mjs';
import { judgeEach, unless, unmet } from '../support/cases.mjs';
import { textOf } from '../support/text.mjs';

function viewsOf({ init, results, ran, answers, faults }) {
  const facts = [
    `mode=${init.permissionMode}`,
    ...init.tools.map((name) => `tool=${name}`),
    ...init.mcp_servers.map(({ name, status }) => `server=${name}:${status}`),
    ...answers.get_settings.sources.map(({ source }) => `source=${source}`),
  ];
  return {
    facts: facts.map((fact) => `${fact};`).join('\n'),
    output: textOf(results.map(({ text }) => text)),
    ran: ran.map((line) => `${line};`).join(''),
    errors: faults.join('\n'),
  };
}

/** A case's probe has `calls`, each `[call, decision]`, and claims in `assert`. */
export function settingsCheck(_, { only }) {
  return judgeEach(casesOf('settings-check', only), async (box, { probe: { calls = [], assert = [], args, env } }) => {
    const run = await observeDecisions(box, {
      calls: calls.map(([call]) => call),
      queries: ['get_settings'],
      args,
      env,
    });
    if (!run.init) return [`Claude Code did not start: ${run.err}`];
    const decided = run.results.flatMap(({ call, decision }, index) =>
      unless(decision === calls[index][1], `${JSON.stringify(call)} is ${decision}, not ${calls[index][1]}`),
    );
    return [...decided, ...unmet(assert, viewsOf(run))];
  });
}
