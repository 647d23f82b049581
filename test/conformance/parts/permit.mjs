import { permissionProjects } from '../generators/permission-projects.mjs';
import { observeDecisions } from '../probes/claude-code/decisions.mjs';
import { agentwright, casesOf } from '../support/agentwright.mjs';
import { unless } from '../support/cases.mjs';
import { pool } from '../support/pool.mjs';
import { inSandbox } from '../support/sandbox.mjs';

const compare = ({ call, decision, reason, text }, expected) =>
  unless(decision === expected, `${call} is ${decision}, not ${expected} (${reason ?? text})`);

/** Cases with the same files share one run, except where a `cd` would move the calls after it. */
export async function permit(_, { only }) {
  const batches = new Map();
  for (const each of casesOf('permit', only)) {
    const key = /\bcd /.test(each.call) ? each.id : JSON.stringify(each.files);
    batches.set(key, [...(batches.get(key) ?? []), each]);
  }
  const outcomes = await pool([...batches.values()], async (batch) => {
    const calls = batch.map(({ call }) => call);
    const { results } = await inSandbox(batch[0], (box) => observeDecisions(box, { calls }));
    return batch.map((each, index) => ({
      id: each.id,
      project: each,
      problems: compare(results[index], each.decision),
    }));
  });
  return outcomes.flat();
}

export async function permitPairs(_, { count = 200, seed }) {
  const outcomes = await pool(permissionProjects(seed, count), async (project, number) => {
    const { results } = await inSandbox(project, (box) => observeDecisions(box, project));
    // A call that failed for another cause, such as an edit of a file that could not be read first, says nothing.
    const decided = results.filter(({ decision }) => ['allow', 'ask', 'deny'].includes(decision));
    return inSandbox(project, async (box) => {
      const own = [];
      for (const result of decided) {
        const { decision } = await agentwright(box, 'permit', project.calls[results.indexOf(result)]);
        own.push({ id: `seed ${seed}, project ${number}`, problems: compare(result, decision) });
      }
      return own;
    });
  });
  return outcomes.flat();
}
