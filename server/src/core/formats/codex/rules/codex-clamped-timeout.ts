import type { ExampleFiles, Rule } from '../../../rules/rule';
import { nodeAt } from '../../../syntax/tree';
import { span } from '../../../text';
import { hookGroups } from '../../shared/hooks/groups';
import { OBSERVED } from '../evidence';
import { longestTimeout } from '../hook-time';

function ending(timeout: number): ExampleFiles {
  const hooks = { SessionEnd: [{ hooks: [{ type: 'command', command: 'save-notes', timeout }] }] };
  return { '.codex/hooks.json': `${JSON.stringify({ hooks }, null, 2)}\n` };
}

export const codexClampedTimeout: Rule = {
  id: 'codex-clamped-timeout',
  severity: 'warning',
  summary: 'A SessionEnd or Interrupt hook asks for more time than Codex gives it.',
  reason: 'Codex allows these hooks three seconds at most. Start longer work in the background.',
  evidence: OBSERVED,
  kinds: ['codex/hooks', 'codex/config'],
  warnsOnce: true,
  examples: { wrong: ending(60), right: ending(3) },
  check(file, report) {
    for (const { event, handlers } of file.derive(hookGroups)) {
      const most = longestTimeout(event);
      if (!most) continue;
      for (const node of handlers.map((handler) => nodeAt(handler, 'timeout'))) {
        if (node?.type !== 'scalar' || typeof node.value !== 'number' || node.value <= most) continue;
        report({ range: span(node.start, node.end), message: `Codex gives ${event} hooks at most ${most} seconds.` });
      }
    }
  },
};
