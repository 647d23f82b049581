import type { ExampleFiles } from '../../../rules/rule';

export function jobWith(expr: string, sessionTarget = 'isolated'): ExampleFiles {
  const job = {
    name: 'digest',
    schedule: { kind: 'cron', expr },
    sessionTarget,
    payload: { kind: 'agentTurn', message: 'Sum up the day.' },
  };
  return { '.openclaw/cron/jobs.json': `${JSON.stringify({ version: 1, jobs: [job] }, undefined, 2)}\n` };
}

export function policyWith(keys: string): ExampleFiles {
  return { '.openclaw/openclaw.json': `{\n  tools: { ${keys} },\n}\n` };
}
