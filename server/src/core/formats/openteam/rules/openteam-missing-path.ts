import type { FileOperation } from '../../../change';
import { basename, child, dirname, relative, resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Rule } from '../../../rules/rule';
import { rangeInString } from '../../../syntax/tree';
import { nearest, quote } from '../../../words';
import { agentExample, VALIDATOR } from '../examples';
import { changeValue } from '../fixes';
import { AGENT_KIND, INSTRUCTIONS, type ManifestPath, manifestPaths, pathsOf, rejection, TEAM_KIND } from '../manifest';

/** An existing path that differs by its slashes or by one slip in each name. */
function respelt({ project, path }: AgentFile, written: string): string | undefined {
  let found = dirname(path);
  for (const step of written.split(/[\\/]/)) {
    const names = (): string[] => project.files.list(found).map(({ name }) => name);
    const name = project.files.exists(resolve(found, step)) ? step : nearest(step, names());
    if (name === undefined || name === '..') return undefined;
    found = resolve(found, name);
  }
  return project.files.exists(found) ? relative(dirname(path), found) || undefined : undefined;
}

function creation(file: AgentFile, { role, target }: ManifestPath): FileOperation | undefined {
  if (role === 'adapter') return { type: 'write', path: target, content: `@${INSTRUCTIONS}\n` };
  const [root] = role === 'skills-link' ? pathsOf(file, 'skill-root', 'old-skill-root') : [];
  if (!root || !file.project.files.isFolder(root.target)) return undefined;
  return { type: 'link', path: target, target: relative(dirname(target), root.target) };
}

function fixesFor(file: AgentFile, path: ManifestPath): Fix[] {
  const meant = respelt(file, path.node.value);
  if (meant) return [changeValue(file, path.node, meant)];
  const operation = file.project.files.entry(path.target) ? undefined : creation(file, path);
  if (!operation) return [];
  const title = `Create ${operation.type === 'link' ? 'the link ' : ''}${path.node.value}`;
  return [{ title, safe: false, change: { edits: [], operations: [operation] } }];
}

export const openteamMissingPath: Rule = {
  id: 'openteam-missing-path',
  severity: 'error',
  summary: 'A path in an OpenTeam manifest leads nowhere, or to a folder where a file is needed.',
  reason:
    "Every path starts from the manifest's own folder and must exist. Links are followed, so a dangling one is missing. " +
    "A team names each agent's manifest file, not its folder.",
  evidence: VALIDATOR,
  kinds: [AGENT_KIND, TEAM_KIND],
  examples: { wrong: agentExample('', 'AGENT.md'), right: agentExample() },
  check(file, report) {
    const { files } = file.project;
    for (const path of file.derive(manifestPaths).filter(({ isAllowed }) => isAllowed)) {
      const { role, node, target } = path;
      const range = rangeInString(file.text, node);
      const say = (cause: string): string => `${rejection(file)}: ${quote(node.value)} ${cause}.`;
      if (!files.exists(target)) {
        const cause = files.entry(target)
          ? 'is a link that leads nowhere'
          : `does not exist beside ${basename(file.path)}`;
        report({ range, message: say(cause), fixes: fixesFor(file, path) });
      } else if (!files.isFolder(target)) {
        if (role === 'skill-root') report({ range, message: say('is a file, not a folder of skills') });
      } else if (role === 'package') {
        const meant = ['agent.yaml', 'agent.yml'].find((name) => files.isFile(child(target, name)));
        const fixes = meant ? [changeValue(file, node, `${node.value.replace(/\/$/, '')}/${meant}`, true)] : [];
        report({ range, message: say("is a folder, not the agent's manifest file"), fixes });
      } else if (role === 'adapter') report({ range, message: say('is a folder, not a Markdown file') });
      else if (role === 'instruction') {
        report({
          range,
          severity: 'warning',
          message: `The agent gets no instructions: ${quote(node.value)} is a folder.`,
        });
      }
    }
  },
};
