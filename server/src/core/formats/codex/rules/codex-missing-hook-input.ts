import { replaceChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { parseShell } from '../../../syntax/shell';
import { rangeInString } from '../../../syntax/tree';
import { commandsOf, hookGroups, matcherWords } from '../../shared/hooks/groups';
import { commandWithScripts } from '../../shared/hooks/scripts';
import { OBSERVED } from '../evidence';
import { REPOSITORY_ROOT } from '../settings';
import { hooksFile } from './examples';

export const codexMissingHookInput: Rule = {
  id: 'codex-missing-hook-input',
  severity: 'warning',
  summary: 'A hook relies on `CLAUDE_PROJECT_DIR` or on `file_path`, which Codex does not supply.',
  reason:
    'The variable is unset. An edit arrives as `apply_patch` with the whole patch in `tool_input.command`, ' +
    'so a script that checks `tool_input.file_path` sees nothing and lets every edit through.',
  evidence: OBSERVED,
  kinds: ['codex/hooks', 'codex/config'],
  supersedes: ['missing-hook-script'],
  examples: {
    wrong: hooksFile('Bash', 'make -C "$CLAUDE_PROJECT_DIR" guard'),
    right: hooksFile('Bash', `make -C "${REPOSITORY_ROOT}" guard`),
  },
  check(file, report) {
    for (const group of file.derive(hookGroups)) {
      const words = matcherWords(group.matcher?.value ?? '');
      const isForEdits = words.length > 0 && words.every(({ word }) => /Edit$|^Write$|^apply_patch$/.test(word));
      for (const command of commandsOf([group])) {
        const isSuspect =
          command.value.includes('CLAUDE_PROJECT_DIR') && !/CLAUDE_PROJECT_DIR(?:=|:?-)/.test(command.value);
        for (const { name, range: at } of isSuspect ? parseShell(command.value).variables : []) {
          if (name !== 'CLAUDE_PROJECT_DIR') continue;
          const range = rangeInString(file.text, command, at.start, at.end);
          const fixes = [
            {
              title: "Ask git for the project's root",
              safe: false,
              change: replaceChange(file.path, range, REPOSITORY_ROOT),
            },
          ];
          report({ range, message: 'Codex does not set CLAUDE_PROJECT_DIR, so this is empty.', fixes });
        }
        const code = isForEdits ? commandWithScripts(file, command) : '';
        if (!code.includes('file_path') || /patch|\*\*\* |\bcommand["']|\.command/i.test(code)) continue;
        report({
          range: rangeInString(file.text, command),
          message:
            'This hook reads "file_path", which Codex does not send: it gets the whole patch in "tool_input.command".',
        });
      }
    }
  },
};
