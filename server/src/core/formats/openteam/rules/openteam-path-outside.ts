import { dirname, isInside, relative } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { rangeInString } from '../../../syntax/tree';
import { quote } from '../../../words';
import { teamExample, VALIDATOR } from '../examples';
import { changeValue } from '../fixes';
import { AGENT_KIND, manifestPaths, rejection, TEAM_KIND } from '../manifest';

export const openteamPathOutside: Rule = {
  id: 'openteam-path-outside',
  severity: 'error',
  summary: 'A path in an OpenTeam manifest is absolute, holds "..", or is a link out of the package.',
  reason:
    'A package must work wherever it is copied. The format refuses every absolute path and every `..`, even one that ' +
    'stays inside. A link that leaves the package passes validation here but dangles in a copy, which is a warning.',
  evidence: VALIDATOR,
  kinds: [AGENT_KIND, TEAM_KIND],
  supersedes: ['invalid-value'],
  examples: { wrong: teamExample({ path: 'docs/../agent.yaml' }), right: teamExample() },
  check(file, report) {
    const { files } = file.project;
    const folder = dirname(file.path);
    for (const { node, target, isAllowed } of file.derive(manifestPaths)) {
      const range = rangeInString(file.text, node);
      if (!isAllowed) {
        const cause = node.value.split('/').includes('..') ? 'holds ".."' : 'is absolute';
        const meant = isInside(folder, target) && files.exists(target) ? relative(folder, target) : '';
        report({
          range,
          message: `${rejection(file)}: ${quote(node.value)} ${cause}, and a path must lead down from the manifest's folder.`,
          fixes: meant ? [changeValue(file, node, meant, true)] : [],
        });
      } else if (
        files.entry(target)?.isLink &&
        files.exists(target) &&
        !isInside(files.realPath(folder), files.realPath(target))
      ) {
        const message = `OpenTeam finds nothing here in a copy of the package: ${quote(node.value)} is a link that leaves it.`;
        report({ range, severity: 'warning', message });
      }
    }
  },
};
