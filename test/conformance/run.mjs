// Puts our cases, rules and conversions to the real programs. Exits 1 on any difference, and 2 when it cannot run.
import { parseArgs } from 'node:util';
import { unpacked } from '../support/downloads.mjs';
import { SETUPS } from './parts/conversions.mjs';
import { PARTS } from './parts/index.mjs';
import { PINNED } from './pinned.mjs';
import { install } from './support/install.mjs';
import { isolate } from './support/isolation.mjs';
import { printDifferences, printSummary } from './support/report.mjs';

const USAGE = `Usage: npm run conformance -- [PART...] [OPTION...]

${Object.entries(PARTS)
  .map(([name, { about }]) => `  ${name.padEnd(18)}${about}`)
  .join('\n')}

  --latest          the newest programs, not the pinned ones
  --runtime ID      only this one (repeatable): ${Object.keys(PINNED).join(', ')}
  --only REGEX      only the cases, rules and setups with such an id
  --count N         how many inputs a generating part tries
  --seed N          the seed of those inputs`;

function stop(message) {
  console.error(message);
  process.exit(2);
}
process.on('uncaughtException', ({ message }) => stop(message));

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    help: { type: 'boolean' },
    latest: { type: 'boolean' },
    runtime: { type: 'string', multiple: true, default: Object.keys(PINNED) },
    only: { type: 'string', default: '' },
    count: { type: 'string' },
    seed: { type: 'string', default: '1' },
  },
});
const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
const [count, seed] = [values.count && Number(values.count), Number(values.seed)];
const options = { only: new RegExp(values.only), count, seed };
const isKnown = names.every((name) => name in PARTS) && values.runtime.every((id) => id in PINNED);
if (values.help || !isKnown || !Number.isInteger(seed) || !((count ?? 1) > 0)) stop(USAGE);

const jobs = names.flatMap((name) =>
  PARTS[name].runtimes.filter((id) => values.runtime.includes(id)).map((runtime) => ({ name, runtime })),
);
const converts = jobs.some(({ name }) => name === 'conversions');
const needed = new Set([...jobs.map(({ runtime }) => runtime), ...(converts ? ['claude-code'] : [])]);
const { programs } = isolate(() => ({
  programs: install(needed, values),
  packages: Object.fromEntries((converts ? SETUPS : []).map((spec) => [spec, unpacked(spec)])),
}));

const rows = [];
for (const { name, runtime } of jobs.filter((job) => programs[job.runtime])) {
  const started = performance.now();
  const outcomes = await PARTS[name]
    .run(runtime, options)
    .catch((error) => [{ id: 'stopped', problems: [error.message] }]);
  if (outcomes.length === 0) continue;
  const { name: program, version } = programs[runtime];
  rows.push({ name, program: `${program} ${version}`, outcomes, seconds: (performance.now() - started) / 1000 });
  await printDifferences(rows.at(-1));
}
for (const id of [...needed].filter((each) => !programs[each]))
  console.log(`${PINNED[id].name} was not asked: set OPENCLAW_NODE to a Node ${PINNED[id].node} or later.`);
if (rows.length === 0) stop('Nothing was asked.');
process.exitCode = printSummary(rows) ? 0 : 1;
