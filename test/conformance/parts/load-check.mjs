import { observeRequests } from '../probes/claude-code/requests.mjs';
import { casesOf } from '../support/agentwright.mjs';
import { judgeEach, unmet } from '../support/cases.mjs';
import { textOf } from '../support/text.mjs';

function factsOf({ main, model, output_config, tools = [] }) {
  const names = tools.map(({ name }) => name);
  const facts = [
    `model=${model}`,
    `effort=${output_config?.effort}`,
    `tools=${names}`,
    ...names.map((name) => `tool=${name}`),
  ];
  return facts.map((fact) => `${main ? 'main' : 'sub'}.${fact}`);
}

/** The texts that a case's `probe.assert` makes claims about. */
function viewsOf({ code, requests, init, debug, out, err }) {
  const facts = [
    ...(init?.slash_commands ?? []).map((name) => `command=${name}`),
    ...(init?.agents ?? []).map((name) => `agent=${name}`),
    `exit=${code}`,
    `requests=${requests.length}`,
    ...requests.flatMap(factsOf),
  ];
  return {
    start: textOf(requests[0]?.messages),
    sent: textOf(requests),
    facts: facts.map((fact) => `${fact};`).join('\n'),
    log: [debug, out, err].join('\n'),
  };
}

export function loadCheck(_, { only }) {
  return judgeEach(casesOf('load-check', only), async (box, { probe }) => {
    const run = await observeRequests(box, probe);
    return run.init || probe.argv ? unmet(probe.assert, viewsOf(run)) : [`Claude Code did not start: ${run.err}`];
  });
}
