import type { Rule } from '../../../rules/rule';
import { entriesOf, nodeAt } from '../../../syntax/tree';
import { OBSERVED } from '../evidence';

const profile = (depth: string): string =>
  `[permissions.safe.filesystem]\n${depth}\n[permissions.safe.filesystem.":workspace_roots"]\n"**/.env" = "deny"\n`;

export const codexUnboundedGlob: Rule = {
  id: 'codex-unbounded-glob',
  severity: 'info',
  summary: 'A permission profile has a `**` glob and no `glob_scan_max_depth`.',
  reason: 'On Linux, Codex expands such a glob before each command, and warns at start-up unless the depth is bounded.',
  evidence: OBSERVED,
  kinds: ['codex/config'],
  examples: {
    wrong: { '.codex/config.toml': profile('') },
    right: { '.codex/config.toml': profile('glob_scan_max_depth = 8\n') },
  },
  check(file, report) {
    for (const { value } of entriesOf(file.node('permissions'))) {
      const glob = entriesOf(nodeAt(value, 'filesystem', ':workspace_roots')).find(({ key }) => /\*\*./.test(key));
      if (!glob || nodeAt(value, 'filesystem', 'glob_scan_max_depth')) continue;
      report({
        range: glob.keyRange,
        message: 'On Linux, Codex warns about this glob until the "filesystem" table sets "glob_scan_max_depth".',
      });
    }
  },
};
