import type { Rule } from '../../../rules/rule';
import { rangeInString } from '../../../syntax/tree';
import { hookEntries } from '../../shared/hooks/entries';
import { OBSERVED } from '../evidence';

const FILE_PATH = 'tool_input.file_path';

export const copilotMissingHookInput: Rule = {
  id: 'copilot-missing-hook-input',
  severity: 'warning',
  summary: 'A hook reads a field of its input that Copilot does not send.',
  reason:
    "Under Claude Code's event names Copilot sends a file as `tool_input.path`, not `file_path`. Under its own " +
    'names it sends `toolName` and `toolArgs`. A guard that finds nothing there lets everything through.',
  evidence: OBSERVED,
  kinds: ['copilot/hooks', 'copilot/settings', 'copilot/guest-settings'],
  examples: {
    wrong: { '.github/hooks/log.json': '{ "hooks": { "PreToolUse": [{ "bash": "jq .tool_input.file_path" }] } }\n' },
    right: { '.github/hooks/log.json': '{ "hooks": { "PreToolUse": [{ "bash": "jq .tool_input.path" }] } }\n' },
  },
  check(file, report) {
    if (!file.text.includes('tool_')) return;
    for (const { event, commands } of hookEntries(file.node('hooks'))) {
      const isNative = /^[a-z]/.test(event);
      for (const command of commands) {
        const field = isNative ? /\btool_(?:input|name)\b/.exec(command.value)?.[0] : FILE_PATH;
        const hasFallback = isNative
          ? /tool(?:Args|Name)/.test(command.value)
          : command.value.includes('tool_input.path');
        const at = field && !hasFallback ? command.value.indexOf(field) : -1;
        if (!field || at < 0) continue;
        const sent = isNative ? '"toolName" and "toolArgs"' : '"tool_input.path"';
        report({
          range: rangeInString(file.text, command, at, at + field.length),
          severity: file.place.standing === 'own' ? 'warning' : 'info',
          message: `Copilot runs this hook with ${sent}, so "${field}" is empty.`,
        });
      }
    }
  },
};
