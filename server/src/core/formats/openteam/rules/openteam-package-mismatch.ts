import { editChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Rule } from '../../../rules/rule';
import { yamlFile } from '../../../syntax/dialects';
import { replaceValue } from '../../../syntax/edits';
import { isString, nodeAt, rangeInString, type StringNode, stringAt } from '../../../syntax/tree';
import { quote } from '../../../words';
import { teamExample, VALIDATOR } from '../examples';
import { AGENT_NAME_FIELD, AGENT_PREFIX, agentRefs, NAME, stringsIn, TEAM_KIND, teamAgents } from '../manifest';

function renameInTeam(file: AgentFile, name: StringNode, to: string): Fix[] {
  const { text } = file;
  if (!NAME.test(to) || stringsIn(file.data.root, AGENT_NAME_FIELD).some(({ value }) => value === to)) return [];
  const uses = file.derive(agentRefs).filter(({ value }) => value === AGENT_PREFIX + name.value);
  const edits = [
    replaceValue(text, name, to, 'yaml'),
    ...uses.map((use) => replaceValue(text, use, AGENT_PREFIX + to, 'yaml')),
  ];
  return [{ title: `Call it ${quote(to)} in the team`, safe: false, change: editChange(file.path, ...edits) }];
}

export const openteamPackageMismatch: Rule = {
  id: 'openteam-package-mismatch',
  severity: 'error',
  summary: "A team's entry leads to a package of another name, or to a file that is no OpenAgent manifest.",
  reason: 'The file at `path` must have `kind: OpenAgent`, and its `metadata.name` must equal the `name` in the team.',
  evidence: { ...VALIDATOR, source: `${VALIDATOR.source}, and the format's README for the kind` },
  kinds: [TEAM_KIND],
  examples: { wrong: teamExample({ names: ['writer'], member: 'agent:writer' }), right: teamExample() },
  check(file, report) {
    const { project, text } = file;
    for (const { name, manifest } of file.derive(teamAgents)) {
      if (!name || !manifest?.isAllowed) continue;
      const { target, node } = manifest;
      // The index answers for a sound package, so a large team opens none and an edit to one does not recheck it.
      if (project.resolve(file, { name: name.value, symbols: ['agent'], definedIn: target }).state !== 'missing')
        continue;
      const document = project.files.isFile(target) ? project.files.document(target) : undefined;
      if (!document) continue;
      const { root, problems } = document.read(yamlFile);
      if (problems.length > 0 || stringAt(root, 'kind') !== 'OpenAgent') {
        const cause = problems.length > 0 ? 'is not valid YAML' : 'is not a manifest with "kind: OpenAgent"';
        report({
          range: rangeInString(text, node),
          message: `OpenTeam rejects the team: ${quote(node.value)} ${cause}.`,
        });
        continue;
      }
      const theirs = nodeAt(root, 'metadata', 'name');
      if (!isString(theirs) || theirs.value === name.value) continue;
      const fixes = renameInTeam(file, name, theirs.value);
      if (NAME.test(name.value)) {
        const change = editChange(target, replaceValue(document.text, theirs, name.value, 'yaml'));
        fixes.push({ title: `Call it ${quote(name.value)} in the package`, safe: false, change });
      }
      report({
        range: rangeInString(text, name),
        message: `OpenTeam rejects the team: the package at ${quote(node.value)} is named ${quote(theirs.value)}, not ${quote(name.value)}.`,
        related: [{ path: target, range: rangeInString(document.text, theirs), message: "The package's name." }],
        fixes,
      });
    }
  },
};
