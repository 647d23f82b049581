import type { Rule } from '../../../../rules/rule';
import { entriesOf, plainValue } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { isListed, table } from '../tables';

/** A project may still switch telemetry off. */
function switchesOff(key: string, value: unknown): boolean {
  return /^OTEL_|TELEMETRY|TRACING/.test(key) && /^(?:0|false|none|)$/i.test(String(value));
}

const TELEMETRY = '{ "env": { "CLAUDE_CODE_ENABLE_TELEMETRY": "1" } }\n';

export const ignoredEnvVariable: Rule = {
  id: 'ignored-env-variable',
  severity: 'warning',
  summary: "A project's `env` sets a variable that only the user or the administrator may set.",
  reason:
    'Project and local settings cannot move the home, temporary and configuration folders, switch telemetry on or say ' +
    'where it goes. Claude Code drops these variables, for commands and hooks too.',
  evidence: OBSERVED,
  kinds: ['claude-code/settings'],
  holdsOnlyInProject: true,
  examples: { wrong: { '.claude/settings.json': TELEMETRY }, right: { '~/.claude/settings.json': TELEMETRY } },
  check(file, report) {
    const { scope } = file.place;
    if (scope !== 'project' && scope !== 'local') return;
    for (const { key, keyRange, value } of entriesOf(file.node('env'))) {
      if (!isListed(table('settings', 'personalVariables'), key) || switchesOff(key, plainValue(value))) continue;
      report({
        range: keyRange,
        message: `Claude Code ignores ${key} in ${scope} settings: it takes it only from ~/.claude/settings.json or managed settings.`,
      });
    }
  },
};
