import { listing, PROBES } from '../probes/index.mjs';
import { unless } from './cases.mjs';
import { inSandbox } from './sandbox.mjs';

const isError = (line) => line.startsWith('error ');
const linesOf = (runtime, project) =>
  inSandbox(project, async (box) => [
    ...(await listing(runtime, box)),
    ...((await PROBES[runtime].started?.(box)) ?? []),
  ]);

/** The listing of a sound project, and as `problems` the errors in it. */
export async function acceptance(runtime, project) {
  const lines = await linesOf(runtime, project);
  return { lines, problems: lines.filter(isError).map((line) => `the sound files draw: ${line}`) };
}

/** A program refuses a project when it reports an error, or silently lists less than for the sound one. */
export async function refusal(runtime, project, accepted) {
  const lines = await linesOf(runtime, project);
  const count = (listed) => listed.filter((line) => !line.startsWith('warning ')).length;
  return unless(
    lines.some(isError) || count(lines) < count(accepted.lines),
    'a false error: nothing is refused or dropped',
  );
}
