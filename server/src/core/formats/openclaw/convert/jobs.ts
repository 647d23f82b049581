import type { Keys } from '../../../convert/keys';
import type { Job, Schedule } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { slug } from '../../../convert/skills';
import type { Source } from '../../../convert/source';
import { spellTools } from '../../../convert/tools';
import type { AgentFile } from '../../../project/agent-file';
import { nodeAt } from '../../../syntax/tree';
import { quote } from '../../../words';
import { jobsOf } from '../automation/kinds';
import { expressionOf, scheduleFault } from '../automation/schedule';
import { STATE_FOLDER } from '../folders';
import { modelOf, spellModel, TOOL_NAMES, toolsIn } from './vocabulary';

/** What OpenClaw records about a job, rather than what the job is. */
const BOOKKEEPING = ['id', 'createdAtMs', 'updatedAtMs', 'state'];

function readSchedule(job: Keys, keys: Keys): Schedule | undefined {
  const node = nodeAt(job.node, 'schedule');
  if (!node || scheduleFault(node)) return undefined;
  job.skip('schedule');
  keys.skip('kind', 'expr', 'cron');
  const expression = expressionOf(node)?.value;
  if (expression) return { type: 'cron', expression };
  const [every, at] = [keys.number('everyMs'), keys.string('at')];
  if (every && every.value > 0) return { type: 'every', seconds: every.value / 1000 };
  return at && { type: 'once', at: at.value };
}

function readJob(source: Source, keys: Keys, index: number): void {
  const { origin } = keys;
  const name = keys.string('name')?.value || `job-${index + 1}`;
  const [timing, payload] = [keys.map('schedule'), keys.map('payload')];
  const schedule = readSchedule(keys, timing);
  const prompt = payload.string(payload.peek('kind') === 'systemEvent' ? 'text' : 'message')?.value;
  if (!schedule || !prompt) {
    for (const each of [keys, timing, payload]) each.skipAll();
    source.lose(
      'dropped',
      origin,
      `The job ${quote(name)} is not converted: it has no ${schedule ? 'prompt' : 'valid schedule by the clock'}.`,
    );
    return;
  }
  keys.skip(...BOOKKEEPING);
  payload.skip('kind');
  // Every other scheduler starts a fresh session at once.
  if (keys.peek('sessionTarget') === 'isolated') keys.skip('sessionTarget');
  if (keys.peek('wakeMode') === 'now') keys.skip('wakeMode');
  const [model, tools] = [payload.string('model'), payload.strings('toolsAllow')];
  source.add({
    type: 'job',
    name,
    origin,
    schedule,
    prompt,
    description: keys.string('description'),
    timeZone: timing.string('tz'),
    disabled: keys.flag('enabled', false),
    model: model?.with(modelOf(model.value)),
    tools: tools?.value.includes('*') ? undefined : tools?.with(toolsIn(tools.value)),
    timeoutSeconds: payload.number('timeoutSeconds'),
  });
}

export function readJobs(source: Source, file: AgentFile): void {
  source.keys(file).skip('version', 'jobs');
  if (file.data.problems.length > 0)
    source.lose('dropped', { path: file.path, offset: 0 }, 'These jobs are not converted: the file does not parse.');
  else for (const [index, job] of jobsOf(file).entries()) readJob(source, source.keys(file, job), index);
}

function spellSchedule(out: Output, { schedule, timeZone }: Job): object {
  if (schedule.type === 'cron') return { kind: 'cron', expr: schedule.expression, tz: out.take(timeZone) };
  return schedule.type === 'every'
    ? { kind: 'every', everyMs: schedule.seconds * 1000 }
    : { kind: 'at', at: schedule.at };
}

export function writeJob(out: Output, job: Job): void {
  if (out.leftInPlace(job)) return;
  const path = `${STATE_FOLDER}/cron/jobs.json`;
  const model = job.model && spellModel(job.model.value);
  if (model) out.take(job.model);
  out.set(path, ['version'], 1);
  out.add(path, ['jobs'], {
    id: slug(job.name),
    name: job.name,
    description: out.take(job.description),
    enabled: !out.take(job.disabled),
    schedule: spellSchedule(out, job),
    sessionTarget: 'isolated',
    wakeMode: 'now',
    payload: {
      kind: 'agentTurn',
      message: job.prompt,
      model,
      timeoutSeconds: out.take(job.timeoutSeconds),
      toolsAllow: spellTools(out, job.tools, TOOL_NAMES),
    },
  });
  out.note(`OpenClaw imports the jobs when ${path} lies in your home folder and you run "openclaw doctor --fix".`);
}
