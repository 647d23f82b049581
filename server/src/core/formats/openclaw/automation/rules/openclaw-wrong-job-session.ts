import { editChange } from '../../../../change';
import type { Rule } from '../../../../rules/rule';
import { replaceValue } from '../../../../syntax/edits';
import { isString, nodeAt, rangeInString, stringAt } from '../../../../syntax/tree';
import { listOf, quote } from '../../../../words';
import { DOCUMENTED } from '../../evidence';
import { jobWith } from '../examples';
import { JOBS_KIND, jobsOf } from '../kinds';

const OWN_SESSIONS = ['isolated', 'current', 'session:ID'];
const SESSIONS_FOR = new Map([
  ['systemEvent', ['main']],
  ['script', ['isolated', 'main']],
  ['agentTurn', OWN_SESSIONS],
  ['command', OWN_SESSIONS],
]);

export const openclawWrongJobSession: Rule = {
  id: 'openclaw-wrong-job-session',
  severity: 'warning',
  summary: "An OpenClaw job's payload cannot run in its session.",
  reason:
    'The `main` session takes only `systemEvent` and `script`; no other takes `systemEvent`, and a script needs `main` or `isolated`.',
  evidence: DOCUMENTED,
  kinds: [JOBS_KIND],
  examples: { wrong: jobWith('0 9 * * *', 'main'), right: jobWith('0 9 * * *') },
  check(file, report) {
    for (const job of jobsOf(file)) {
      const [target, payload = ''] = [nodeAt(job, 'sessionTarget'), stringAt(job, 'payload', 'kind')];
      const sessions = SESSIONS_FOR.get(payload);
      if (!isString(target) || !sessions) continue;
      const session = target.value.replace(/^session:.+/, 'session:ID');
      if (sessions.includes(session) || ![...OWN_SESSIONS, 'main'].includes(session)) continue;
      const change = editChange(file.path, replaceValue(file.text, target, sessions[0] as string, 'json'));
      report({
        range: rangeInString(file.text, target),
        message: `OpenClaw refuses this job: the payload ${quote(payload)} runs only in ${listOf(sessions.map(quote))}.`,
        fixes: [{ title: `Change to "${sessions[0]}"`, safe: false, change }],
      });
    }
  },
};
