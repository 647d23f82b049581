import type { Rule } from '../../../rules/rule';
import { rangeInString } from '../../../syntax/tree';
import { quote } from '../../../words';
import { adapterExample, SPECIFICATION } from '../examples';
import { AGENT_KIND, pathsOf } from '../manifest';

export const openteamBrokenSkillsLink: Rule = {
  id: 'openteam-broken-skills-link',
  severity: 'warning',
  summary: "An OpenTeam package's `skillsDir` does not lead to its skills.",
  reason:
    'A checkout without symbolic links, the default of git on Windows, leaves a small text file in place of the link. ' +
    'The package still validates, but Claude Code finds no skills. Check out again with `core.symlinks=true`, or put ' +
    'a copy of the skills there.',
  evidence: SPECIFICATION,
  kinds: [AGENT_KIND],
  examples: { wrong: adapterExample({ '.claude/skills': '../.agents/skills' }), right: adapterExample() },
  check(file, report) {
    const { files } = file.project;
    const [link] = pathsOf(file, 'skills-link');
    if (!link) return;
    const say = (cause: string): void =>
      report({
        range: rangeInString(file.text, link.node),
        message: `Claude Code finds none of the package's skills: ${quote(link.node.value)} ${cause}.`,
      });
    const roots = pathsOf(file, 'skill-root', 'old-skill-root').map(({ target }) => target);
    if (files.isFile(link.target)) say('is a plain file, as a checkout without symbolic links leaves it');
    else if (files.isFolder(link.target) && files.entry(link.target)?.isLink && roots.length > 0) {
      const mayBeMeant = (root: string): boolean =>
        !files.isFolder(root) || files.realPath(root) === files.realPath(link.target);
      const gathersLinks = files.list(link.target).some(({ isLink }) => isLink);
      if (!roots.some(mayBeMeant) && !gathersLinks) say('is a link to a folder that is not one of its skill roots');
    }
  },
};
