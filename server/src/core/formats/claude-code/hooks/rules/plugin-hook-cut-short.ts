import type { ExampleFiles, Rule } from '../../../../rules/rule';
import { nodeAt, plainValue } from '../../../../syntax/tree';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { hooksIn } from '../hooks';

/** All `SessionEnd` hooks share this many seconds, unless one in the settings asks for more. */
const BUDGET = 1.5;

function plugin(event: string): ExampleFiles {
  const hooks = { [event]: [{ hooks: [{ type: 'command', command: 'upload-notes', timeout: 30 }] }] };
  return { '.claude-plugin/plugin.json': `${JSON.stringify({ name: 'kit', hooks }, null, 2)}\n` };
}

export const pluginHookCutShort: Rule = {
  id: 'plugin-hook-cut-short',
  severity: 'info',
  summary: "A plugin's `SessionEnd` hook asks for more time than it gets.",
  reason: 'A `timeout` in the settings makes Claude Code wait longer before it exits. One in a plugin does not.',
  evidence: OBSERVED,
  kinds: ['claude-code/plugin', 'claude-code/plugin-hooks'],
  examples: { wrong: plugin('SessionEnd'), right: plugin('Stop') },
  check(file, report) {
    for (const { group, node } of hooksIn(file)) {
      const timeout = group.event === 'SessionEnd' && !nodeAt(node, 'async') && nodeAt(node, 'timeout');
      if (!timeout || !(Number(plainValue(timeout)) > BUDGET)) continue;
      report({
        range: span(timeout.start, timeout.end),
        message: `Claude Code ends this hook after about ${BUDGET} seconds: a plugin cannot make it wait longer at SessionEnd.`,
      });
    }
  },
};
