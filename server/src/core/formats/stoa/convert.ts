import type { Converter } from '../../convert/converter';
import { type Source, startOf } from '../../convert/source';
import { dirname } from '../../paths';
import { AgentFile } from '../../project/agent-file';
import { isString, itemsOf } from '../../syntax/tree';
import { quote } from '../../words';
import { readSkill, readSubagent } from '../claude-code/convert/read-components';
import { subagentKind } from '../claude-code/subagents/kinds';
import { skillFolderName } from '../skill-places';
import { fingerprint } from './bundles';
import { PROFILE_KIND, profileAgent } from './kinds';
import { reportPlainAgents } from './unconverted';
import { walkSkills } from './walk';

function readMove(source: Source, file: AgentFile): void {
  const { project, path, place } = file;
  const name = skillFolderName(path);
  const selected = (folder: string): boolean => source.selection.files.some((each) => dirname(each.path) === folder);
  const folders = walkSkills(place.root, project).get(name) ?? [];
  const winner = (folders.length > 1 ? folders.findLast(selected) : undefined) ?? dirname(path);
  if (winner === dirname(path)) source.add(readSkill(source, file));
  else if (fingerprint(winner, project) !== fingerprint(dirname(path), project)) {
    source.lose(
      'dropped',
      startOf(path),
      `As in agora, the different ${quote(name)} in ${project.display(winner)} wins.`,
    );
  }
}

function readProfile(source: Source, file: AgentFile): void {
  const keys = source.keys(file);
  // These only record how stoa deployed the profile.
  keys.skip('pokemon_id', 'target', 'mode', 'vault_path', 'synced_at');
  const moves = keys.take('moves', (node) =>
    node.type === 'list'
      ? itemsOf(node)
          .filter(isString)
          .map(({ value }) => value)
      : undefined,
  );
  const named = profileAgent(file);
  if (!named) source.lose('dropped', keys.origin, 'This profile is not converted: it has no "pokemon_id".');
  const document = named && source.document(named.path, { path: file.path, offset: named.id.start });
  if (!named || !document) return;
  const agentFile = new AgentFile(source.project, named.path, document, { ...file, kind: subagentKind });
  const agent = readSubagent(source, agentFile, named.id.value);
  if (!agent) return;
  const skills = moves?.value.length
    ? moves.with([...new Set([...moves.value, ...(agent.skills?.value ?? [])])])
    : agent.skills;
  source.add({ ...agent, skills });
}

/** Moves and agent files are Claude Code's own, so their keys mean what they do there. */
export const converter: Converter = {
  read(source) {
    for (const file of source.files('skill')) readMove(source, file);
    for (const file of source.files(PROFILE_KIND)) readProfile(source, file);
    reportPlainAgents(source);
  },
};
