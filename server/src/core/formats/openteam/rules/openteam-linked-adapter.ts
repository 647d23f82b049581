import type { Rule } from '../../../rules/rule';
import { rangeInString } from '../../../syntax/tree';
import { quote } from '../../../words';
import { adapterExample, VALIDATOR } from '../examples';
import { AGENT_KIND, INSTRUCTIONS, pathsOf } from '../manifest';

export const openteamLinkedAdapter: Rule = {
  id: 'openteam-linked-adapter',
  severity: 'error',
  summary: "An OpenTeam package's Claude adapter is a symbolic link.",
  reason: 'The format wants a real file. Replace the link with a file that holds the line `@AGENTS.md`.',
  evidence: VALIDATOR,
  kinds: [AGENT_KIND],
  supersedes: ['openteam-path-outside'],
  examples: { wrong: adapterExample({ 'CLAUDE.md': '-> AGENTS.md' }), right: adapterExample() },
  check(file, report) {
    const { files } = file.project;
    for (const { node, target } of pathsOf(file, 'adapter')) {
      if (!files.isFile(target) || !files.entry(target)?.isLink) continue;
      report({
        range: rangeInString(file.text, node),
        message: `OpenTeam rejects the package: ${quote(node.value)} is a link, and must be a real file that holds @${INSTRUCTIONS}.`,
      });
    }
  },
};
