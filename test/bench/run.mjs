// Usage: node test/bench/run.mjs [--rounds N] [JOB...], where a job is a key of the two tables below; by default all.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { FEATURE_JOBS } from './features.mjs';
import { PEER_JOBS } from './peers.mjs';
import { realFiles } from './workspaces.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '9' } },
});
const chosen = (jobs) =>
  Object.entries(jobs).filter(([name]) => positionals.length === 0 || positionals.includes(name));
const real = realFiles();
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}; ${real.length} distinct real files`);

const rows = chosen(PEER_JOBS).flatMap(([, job]) => job(real, Number(values.rounds)));
if (rows.length > 0) console.table(rows);

const table = {};
for (const [name, job] of chosen(FEATURE_JOBS)) {
  for (const [measure, value] of Object.entries(await job(real))) table[measure] = { ...table[measure], [name]: value };
}
if (Object.keys(table).length > 0) console.table(table);
