import { dirname, isInside } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import { changeString } from '../../../../rules/fixes';
import type { Rule } from '../../../../rules/rule';
import { rangeInString } from '../../../../syntax/tree';
import { quote } from '../../../../words';
import { isSkillFile } from '../../../skill-places';
import { OBSERVED } from '../../evidence';
import { placementOf } from '../../skills/placement';
import { MANIFEST_KINDS, type ManifestPath, manifestPaths } from '../manifests';

function whyNotLoaded({ project }: AgentFile, { key, root, target }: ManifestPath): string | undefined {
  if (!isInside(root, target)) return "it leaves the plugin's folder";
  if (!project.files.exists(target)) return `${quote(project.display(target))} does not exist`;
  return key === 'skills' && project.files.isFile(target)
    ? 'a skill is named by its folder, not by its file'
    : undefined;
}

const MANIFEST_FILE = { '.claude-plugin/plugin.json': '{ "name": "kit", "commands": "./prompts" }\n' };

export const pluginPathNotLoaded: Rule = {
  id: 'plugin-path-not-loaded',
  severity: 'warning',
  summary: "A path in a plugin's manifest loads nothing.",
  reason:
    "Paths start from the plugin's folder, the one that holds `.claude-plugin`, and must stay inside it. The rest of the plugin still loads.",
  evidence: OBSERVED,
  kinds: MANIFEST_KINDS,
  examples: { wrong: MANIFEST_FILE, right: { ...MANIFEST_FILE, 'prompts/notes.md': 'Write the notes.\n' } },
  check(file, report) {
    for (const path of manifestPaths(file)) {
      const cause = file.project.files.isFolder(path.root) && whyNotLoaded(file, path);
      if (!cause) continue;
      const range = rangeInString(file.text, path.node);
      const namesSkillFile = path.key === 'skills' && isSkillFile(path.target);
      const fixes = namesSkillFile ? [changeString(file, path.node, dirname(path.node.value))] : [];
      const absent =
        isInside(path.root, path.target) && !file.project.files.exists(path.target) ? path.target : undefined;
      const loadsAnyway = namesSkillFile && placementOf(path.target, file.project)?.place.scope === 'plugin' && !absent;
      const message = `Claude Code loads nothing from this path: ${cause}.${loadsAnyway ? ' It finds the skill in its usual place.' : ''}`;
      report({ range, severity: loadsAnyway ? 'info' : 'warning', message, fixes, absent });
    }
  },
};
