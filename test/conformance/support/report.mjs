// An outcome is `{ id, problems }`, where no problems is agreement. Its `project` or `rules` tell what rests on it.
import { findingsOn } from './agentwright.mjs';

const differs = ({ problems }) => problems.length > 0;

async function rulesRestingOn({ project, rules = [] }) {
  const findings = project ? await findingsOn(project) : [];
  return [...new Set([...rules, ...findings.map(({ rule }) => rule)])];
}

export async function printDifferences({ name, program, outcomes }) {
  console.error(`Asked ${program}: ${name}`);
  for (const outcome of outcomes.filter(differs)) {
    const rules = await rulesRestingOn(outcome);
    console.log(`DIFFERS ${name}: ${outcome.id}`);
    for (const problem of outcome.problems) console.log(`  ${problem.replace(/\s+/g, ' ').slice(0, 2000)}`);
    if (rules.length > 0) console.log(`  Rules that rest on it: ${rules.join(', ')}`);
  }
}

/** Returns whether all agree. */
export function printSummary(rows) {
  const tally = (outcomes) => `${outcomes.length - outcomes.filter(differs).length} of ${outcomes.length}`;
  const line = (name, program, outcomes, seconds) =>
    console.log(
      name.padEnd(17) + program.padEnd(28) + tally(outcomes).padStart(14) + `${seconds.toFixed(0)} s`.padStart(8),
    );
  console.log(`\n${'Part'.padEnd(17)}${'Program'.padEnd(28)}${'Agree'.padStart(14)}${'Time'.padStart(8)}`);
  for (const { name, program, outcomes, seconds } of rows) line(name, program, outcomes, seconds);
  const all = rows.flatMap(({ outcomes }) => outcomes);
  line(
    'All',
    '',
    all,
    rows.reduce((sum, { seconds }) => sum + seconds, 0),
  );
  return !all.some(differs);
}
