import { listing, PROBES } from '../probes/index.mjs';
import { casesOf } from '../support/agentwright.mjs';
import { judgeEach, unmet } from '../support/cases.mjs';

/** A probe with `args` runs the program with them; any other asks for its listing. */
async function viewsOf(box, { runtime, args }) {
  if (!args) return { listing: (await listing(runtime, box)).map((line) => `${line};`).join('\n') };
  const { code, out, err, requests } = await PROBES[runtime].run(box, args);
  return { log: `exit=${code};\n${out}\n${err}`, sent: JSON.stringify(requests) };
}

export function targetsCheck(runtime, { only }) {
  const cases = casesOf('targets-check', only).filter(({ probe }) => probe.runtime === runtime);
  return judgeEach(cases, async (box, { probe }) => unmet(probe.assert, await viewsOf(box, probe)));
}
