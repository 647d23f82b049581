// The shared rules take their severity from each file kind and schema. Where that is an error, the program must refuse.
import { SAMPLES, withFaults } from '../generators/faulty-files.mjs';
import { findingsOn } from '../support/agentwright.mjs';
import { pool } from '../support/pool.mjs';
import { acceptance, refusal } from '../support/refusals.mjs';

async function outcomesOf(runtime, { name, text }) {
  const projectWith = (content) => ({ files: { [name]: content } });
  const accepted = await acceptance(runtime, projectWith(text));
  const outcomes = [{ id: name, problems: accepted.problems }];
  for (const [fault, content] of Object.entries(withFaults(name, text))) {
    const project = projectWith(content);
    if (!(await findingsOn(project)).some(({ severity }) => severity === 'error')) continue;
    outcomes.push({ id: `${name} with ${fault}`, project, problems: await refusal(runtime, project, accepted) });
  }
  return outcomes;
}

export async function fileFaults(runtime, { only }) {
  const samples = SAMPLES[runtime].filter(({ name }) => only.test(name));
  return (await pool(samples, (sample) => outcomesOf(runtime, sample))).flat();
}
