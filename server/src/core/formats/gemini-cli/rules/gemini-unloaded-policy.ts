import { editChange } from '../../../change';
import { child, dirname, relative } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Rule } from '../../../rules/rule';
import { appendMember } from '../../../syntax/edits';
import { nodeAt } from '../../../syntax/tree';
import { lineAround, span } from '../../../text';
import { settingsJson } from '../dialects';
import { OBSERVED } from '../evidence';
import { POLICIES, policyPaths, SETTINGS } from '../settings';
import { policyFile, shellRule } from './examples';

export function isPolicyLoaded({ project, path, place }: AgentFile): boolean {
  if (place.scope === 'plugin') return true;
  if (place.scope === 'user' && dirname(path) === child(place.root, POLICIES)) return true;
  return policyPaths(project, place.root).some((each) => each === path || each === dirname(path));
}

function listing({ project, path, place }: AgentFile): Fix[] {
  const settings = child(place.root, SETTINGS);
  const folder = JSON.stringify(relative(place.root, dirname(path)));
  const [title, member] = ['Add the folder to "policyPaths"', `"policyPaths": [${folder}, "~/${POLICIES}"]`];
  const document = project.files.document(settings);
  // The file's allow rules start to work with it.
  if (!document)
    return [
      {
        title,
        safe: false,
        change: { edits: [], operations: [{ type: 'write', path: settings, content: `{\n  ${member}\n}\n` }] },
      },
    ];
  const { root, problems } = document.read(settingsJson);
  const list = nodeAt(root, 'policyPaths');
  if (root?.type !== 'map' || problems.length > 0 || (list && list.type !== 'list')) return [];
  return [
    {
      title,
      safe: false,
      change: editChange(settings, appendMember(document.text, list ?? root, list ? folder : member)),
    },
  ];
}

const RULE = shellRule('commandPrefix = "git push"');

export const geminiUnloadedPolicy: Rule = {
  id: 'gemini-unloaded-policy',
  severity: 'warning',
  summary: "A project's policy file is not listed in `policyPaths`.",
  reason:
    "Gemini CLI loads `~/.gemini/policies` by itself, but ignores a project's folder without a word until the settings name it. It is information in a file that speaks of being passed with `--policy`.",
  evidence: OBSERVED,
  kinds: ['gemini-cli/policy'],
  holdsOnlyInProject: true,
  examples: { wrong: { '.gemini/policies/team.toml': RULE }, right: policyFile(RULE) },
  check(file, report) {
    if (isPolicyLoaded(file)) return;
    report({
      range: lineAround(file.text, 0),
      severity: file.text.includes('--policy') ? 'info' : 'warning',
      disables: span(0, file.text.length),
      message: `Gemini CLI enforces none of these rules until "policyPaths" in ${SETTINGS} names their folder.`,
      fixes: listing(file),
    });
  },
};
