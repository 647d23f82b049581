import type { Rule } from '../../../rules/rule';
import { isWellFormed, schemaFaults } from '../../../rules/schema-faults';
import { nodeAt } from '../../../syntax/tree';
import { span } from '../../../text';
import { quote } from '../../../words';
import { type HookGroup, hookGroups } from '../../shared/hooks/groups';
import { OBSERVED } from '../evidence';

const COMMAND_KEYS = ['command', 'bash', 'powershell'];

/** Cursor and Copilot start an event's name in lower case, and list commands directly under it. */
function isForeign({ event, node }: HookGroup): boolean {
  return /^[a-z]/.test(event) && !nodeAt(node, 'hooks') && COMMAND_KEYS.some((key) => nodeAt(node, key));
}

export const codexForeignHooks: Rule = {
  id: 'codex-foreign-hooks',
  severity: 'error',
  summary: "A hooks file of Codex is written in Cursor's or Copilot's format.",
  reason:
    'Codex has other event names, and wants each command in a group. It refuses a file that has a `version`, which is an ' +
    'error. Without that key it reads the file and finds no hook, which is a warning.',
  evidence: OBSERVED,
  kinds: ['codex/hooks'],
  supersedes: ['unknown-key', 'misspelt-key', 'missing-key'],
  examples: {
    wrong: { '.codex/hooks.json': '{ "version": 1, "hooks": { "stop": [{ "command": "make lint" }] } }\n' },
    right: {
      '.codex/hooks.json': '{ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "make lint" }] }] } }\n',
    },
  },
  check(file, report) {
    const { root } = file.data;
    const groups = hookGroups(file);
    if (!root || groups.length === 0 || !groups.every(isForeign) || !isWellFormed(file)) return;
    const owner = groups.every(({ node }) => nodeAt(node, 'command')) ? 'Cursor' : 'Copilot';
    const refused = file.derive(schemaFaults).unknown.find(({ map }) => map === root)?.entry.key;
    const range = span(root.start, root.end);
    const effect = 'Codex runs no hook of this file';
    report({
      range,
      effect,
      disables: range,
      severity: refused === undefined ? 'warning' : 'error',
      message:
        `${effect}: it is in ${owner}'s format. Codex wants its own events with groups, as in ` +
        `"Stop": [{ "hooks": [{ "type": "command", "command": "..." }] }]${refused === undefined ? '' : `, and no ${quote(refused)}`}.`,
    });
  },
};
