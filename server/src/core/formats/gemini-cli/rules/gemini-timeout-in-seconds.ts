import { changeTo } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { nodeAt } from '../../../syntax/tree';
import { span } from '../../../text';
import { hookGroups } from '../../shared/hooks/groups';
import { serversOf } from '../../shared/servers';
import { OBSERVED } from '../evidence';
import { hookFile } from './examples';

/** Nobody means less than this many milliseconds, and few mean more seconds. */
const MOST_SECONDS = 300;

export const geminiTimeoutInSeconds: Rule = {
  id: 'gemini-timeout-in-seconds',
  severity: 'warning',
  summary: 'A timeout is written in seconds, but Gemini CLI counts milliseconds.',
  reason: 'A hook with `"timeout": 30` is killed before it can answer, and the tool that it guards then runs.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/settings', 'gemini-cli/extension', 'gemini-cli/extension-hooks'],
  examples: { wrong: hookFile('replace', { timeout: 30 }), right: hookFile('replace', { timeout: 30000 }) },
  check(file, report) {
    const holders = [
      ...file.derive(hookGroups).flatMap(({ handlers }) => handlers),
      ...serversOf(file).map(({ value }) => value),
    ];
    for (const node of holders.map((holder) => nodeAt(holder, 'timeout'))) {
      if (node?.type !== 'scalar' || typeof node.value !== 'number' || node.value <= 0 || node.value > MOST_SECONDS)
        continue;
      const [range, meant] = [span(node.start, node.end), String(Math.round(node.value * 1000))];
      const fixes = [changeTo(file.path, range, meant)];
      report({ range, message: `Gemini CLI gives up after ${node.value} milliseconds, not seconds.`, fixes });
    }
  },
};
