import type { AgentFile } from '../../../../project/agent-file';
import type { Rule } from '../../../../rules/rule';
import { type DataNode, entryOf, isString } from '../../../../syntax/tree';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { isListed, table } from '../tables';

const LIMITS = [
  { keys: 'managedOnly', ignoredIn: ['user', 'project', 'local'], readFrom: 'managed settings' },
  { keys: 'launcherOnly', ignoredIn: ['user', 'project', 'local'], readFrom: 'the program that starts it' },
  { keys: 'userOrManaged', ignoredIn: ['project', 'local'], readFrom: '~/.claude/settings.json or managed settings' },
  { keys: 'notShared', ignoredIn: ['project'], readFrom: 'your own settings, such as ~/.claude/settings.json' },
];

/** From the home folder, the root or a Windows drive or share. */
const FULL_PATH = /^(?:~?[/\\]|[A-Za-z]:[/\\])/;

/** A checked-out project may not select the modes that skip prompts. */
export function isIgnoredMode({ place: { scope } }: AgentFile, mode: DataNode): boolean {
  return (
    ['project', 'local'].includes(scope) && isString(mode) && isListed(table('settings', 'personalModes'), mode.value)
  );
}

export const ignoredSetting: Rule = {
  id: 'ignored-setting',
  severity: 'warning',
  summary: 'A key or mode has no effect in this settings file.',
  reason:
    'A checked-out project may not switch on `bypassPermissions` or `auto`, and some keys count only in the ' +
    "user's or the administrator's settings. Claude Code accepts them elsewhere and does nothing. " +
    'In any file it ignores an `autoMemoryDirectory` that is relative or starts with a variable.',
  evidence: OBSERVED,
  kinds: ['claude-code/settings'],
  holdsOnlyInProject: true,
  examples: {
    wrong: { '.claude/settings.json': '{ "permissions": { "defaultMode": "bypassPermissions" } }\n' },
    right: { '.claude/settings.json': '{ "permissions": { "defaultMode": "acceptEdits" } }\n' },
  },
  check(file, report) {
    const { scope } = file.place;
    for (const { keys, readFrom } of LIMITS.filter(({ ignoredIn }) => ignoredIn.includes(scope))) {
      for (const name of table('settings', keys).enum as string[]) {
        const path = name.split('.');
        const entry = entryOf(file.node(...path.slice(0, -1)), path.at(-1) as string);
        const isOff = entry?.value.type === 'scalar' && (entry.value.value ?? false) === false;
        if (!entry || isOff) continue;
        report({
          range: entry.keyRange,
          message: `Claude Code ignores "${entry.key}" in ${scope} settings: it takes it only from ${readFrom}.`,
        });
      }
    }
    const memory = file.node('autoMemoryDirectory');
    if (isString(memory) && memory.value !== '' && !FULL_PATH.test(memory.value)) {
      report({
        range: span(memory.start, memory.end),
        message:
          'Claude Code ignores this folder and keeps its notes in ~/.claude/projects: the path must be absolute or start with "~/".',
      });
    }
    const mode = file.node('permissions', 'defaultMode');
    if (isString(mode) && isIgnoredMode(file, mode)) {
      report({
        range: span(mode.start, mode.end),
        message: `Claude Code ignores the mode "${mode.value}" in ${scope} settings: only ~/.claude/settings.json or --permission-mode can select it.`,
      });
    }
  },
};
