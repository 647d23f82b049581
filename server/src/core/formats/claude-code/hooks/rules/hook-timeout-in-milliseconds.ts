import { changeTo } from '../../../../rules/fixes';
import type { Rule } from '../../../../rules/rule';
import { nodeAt } from '../../../../syntax/tree';
import { span } from '../../../../text';
import { count } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { withHook } from '../examples';
import { HOOK_KINDS, hooksIn } from '../hooks';

/** Long waits in seconds are whole minutes, such as 1800 or 3600; milliseconds are round thousands. */
function looksLikeMilliseconds(timeout: number): boolean {
  return timeout >= 1000 && (timeout % 1000 === 0 || (timeout % 500 === 0 && timeout % 60 !== 0));
}

function duration(seconds: number): string {
  return seconds < 7200 ? count(Math.round(seconds / 60), 'minute') : count(Math.round(seconds / 3600), 'hour');
}

export const hookTimeoutInMilliseconds: Rule = {
  id: 'hook-timeout-in-milliseconds',
  severity: 'warning',
  summary: "A hook's timeout looks like milliseconds, but is read as seconds.",
  reason: 'With `5000`, a hook that hangs holds up the session for 83 minutes rather than five seconds.',
  evidence: OBSERVED,
  kinds: HOOK_KINDS,
  examples: {
    wrong: withHook('Stop', {}, { command: 'lint-all', timeout: 5000 }),
    right: withHook('Stop', {}, { command: 'lint-all', timeout: 5 }),
  },
  check(file, report) {
    for (const hook of hooksIn(file)) {
      const node = nodeAt(hook.node, 'timeout');
      if (node?.type !== 'scalar' || typeof node.value !== 'number' || !looksLikeMilliseconds(node.value)) continue;
      const range = span(node.start, node.end);
      const seconds = String(node.value / 1000);
      report({
        range,
        isSlight: true,
        message: `Claude Code reads "timeout" in seconds, so it waits up to ${duration(node.value)} for this hook.`,
        fixes: [changeTo(file.path, range, seconds)],
      });
    }
  },
};
