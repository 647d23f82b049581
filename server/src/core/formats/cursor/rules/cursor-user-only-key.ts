import type { Rule } from '../../../rules/rule';
import { entriesOf } from '../../../syntax/tree';
import { quote } from '../../../words';
import { DOCUMENTED } from '../evidence';

const PROJECT_KEYS = ['$schema', 'version', 'permissions'];

export const cursorUserOnlyKey: Rule = {
  id: 'cursor-user-only-key',
  severity: 'info',
  summary: "A project's `.cursor/cli.json` sets more than permissions.",
  reason: "Cursor's CLI takes its other settings only from `~/.cursor/cli-config.json`.",
  evidence: DOCUMENTED,
  kinds: ['cursor/cli'],
  examples: {
    wrong: { '.cursor/cli.json': '{ "editor": { "vimMode": true } }\n' },
    right: { '~/.cursor/cli-config.json': '{ "editor": { "vimMode": true } }\n' },
  },
  check(file, report) {
    if (file.place.scope === 'user') return;
    for (const { key, keyRange } of entriesOf(file.data.root).filter((each) => !PROJECT_KEYS.includes(each.key))) {
      report({ range: keyRange, message: `Cursor's CLI takes only permissions from a project, not ${quote(key)}.` });
    }
  },
};
