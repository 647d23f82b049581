import type { Rule } from '../../../../rules/rule';
import { isWellFormed } from '../../../../rules/schema-faults';
import { nodeAt } from '../../../../syntax/tree';
import { span } from '../../../../text';
import { DOCUMENTED } from '../../evidence';
import { jobWith } from '../examples';
import { JOBS_KIND, jobsOf } from '../kinds';
import { scheduleFault } from '../schedule';

export const openclawInvalidSchedule: Rule = {
  id: 'openclaw-invalid-schedule',
  severity: 'warning',
  summary: "An OpenClaw job's schedule is malformed or never comes round.",
  reason: 'Expressions are read with croner, the library that OpenClaw uses: five fields, or six with seconds first.',
  evidence: DOCUMENTED,
  kinds: [JOBS_KIND],
  examples: { wrong: jobWith('0 25 * * *'), right: jobWith('0 9 * * 1-5') },
  check(file, report) {
    for (const job of isWellFormed(file) ? jobsOf(file) : []) {
      const schedule = nodeAt(job, 'schedule');
      const fault = schedule && scheduleFault(schedule);
      if (fault)
        report({ range: span(fault.at.start, fault.at.end), message: `OpenClaw never runs this job: ${fault.cause}.` });
    }
  },
};
