import type { Rule } from '../../../../rules/rule';
import { rangeInString } from '../../../../syntax/tree';
import { DOCUMENTED } from '../../evidence';
import { isExpected, isMissing, targetOf } from '../../hooks/commands';
import { settingScripts } from '../scripts';

const withStatusLine = (script: string): Record<string, string> => ({
  '.claude/settings.json': `{\n  "statusLine": { "type": "command", "command": "sh .claude/${script}" }\n}\n`,
  '.claude/status.sh': 'git branch --show-current\n',
});

export const missingSettingScript: Rule = {
  id: 'missing-setting-script',
  severity: 'warning',
  summary: 'The script that the status line, file suggestions or a credential helper starts is missing.',
  reason:
    'The command fails each time, so the setting has no effect. Scripts in build output, on other machines or behind a test are not judged.',
  evidence: DOCUMENTED,
  kinds: ['claude-code/settings'],
  examples: { wrong: withStatusLine('statusline.sh'), right: withStatusLine('status.sh') },
  check(file, report) {
    for (const script of file.derive(settingScripts)) {
      const target = targetOf(script);
      if (!target || !isExpected(script, file) || !isMissing(file, target)) continue;
      report({
        range: rangeInString(file.text, script.node, script.word.start, script.word.end),
        absent: target,
        message: `Claude Code finds no ${file.project.display(target)}, so the command of "${script.key}" fails.`,
      });
    }
  },
};
