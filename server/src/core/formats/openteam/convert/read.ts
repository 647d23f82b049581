import type { Keys } from '../../../convert/keys';
import { type Channel, Field, type Origin, type Text } from '../../../convert/model';
import { type Source, startOf } from '../../../convert/source';
import { wholeText } from '../../../convert/text';
import { basename, isInside } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { quote } from '../../../words';
import { AGENT_PREFIX, INSTRUCTIONS, manifestPaths, pathsOf, teamAgents } from '../manifest';
import { originOf, readSkills } from './read-skills';

interface Package {
  name: string;
  displayName: Field<string> | undefined;
  description: string;
  /** Of the instruction file, if it could be read. */
  origin: Origin | undefined;
  body: Text;
  skills: Field<string[]> | undefined;
}

function readAdapter(source: Source, file: AgentFile, keys: Keys): void {
  keys.skip('instructionFile', 'skillsDir');
  for (const adapter of pathsOf(file, 'adapter')) {
    if (source.project.files.entry(adapter.target)?.isLink !== false) continue;
    const rest = source.document(adapter.target, originOf(file, adapter))?.text.replace(`@${INSTRUCTIONS}`, '');
    if (rest?.replace(/^#.*/gm, '').trim()) {
      source.lose(
        'dropped',
        startOf(adapter.target),
        'What the Claude adapter says besides its import is not converted.',
      );
    }
  }
}

function readPackage(source: Source, file: AgentFile): Package {
  const keys = source.keys(file);
  keys.skip('apiVersion', 'kind');
  const [metadata, spec] = [keys.map('metadata'), keys.map('spec')];
  const name = metadata.string('name')?.value || basename(file.place.root);
  for (const path of file.derive(manifestPaths).filter(({ isAllowed }) => !isAllowed)) {
    source.lose(
      'dropped',
      originOf(file, path),
      `${quote(path.node.value)} is not converted: OpenTeam refuses such a path.`,
    );
  }
  spec.map('instruction').string('file');
  readAdapter(source, file, spec.map('runtimeAdapters').map('claude'));
  const [instruction] = pathsOf(file, 'instruction');
  const text = instruction && source.document(instruction.target, originOf(file, instruction))?.text;
  const isRead = instruction !== undefined && text !== undefined;
  return {
    name,
    displayName: metadata.string('displayName'),
    description: metadata.string('description')?.value ?? '',
    origin: isRead ? startOf(instruction.target) : undefined,
    body: isRead ? wholeText(instruction.target, text) : [],
    skills: readSkills(source, file, spec.map('skills'), name),
  };
}

function readChannel(keys: Keys): Channel {
  const text = (from: Keys, key: string): string => from.string(key)?.value ?? '';
  const agent = (from: Keys, key: string): string => text(from, key).replace(AGENT_PREFIX, '');
  return {
    name: text(keys, 'name'),
    displayName: text(keys, 'displayName'),
    description: text(keys, 'description'),
    visibility: keys.string('visibility')?.value,
    members: keys.maps('members').map((member) => ({ agent: agent(member, 'ref'), role: text(member, 'role') })),
    messages: keys
      .maps('initialMessages')
      .map((message) => ({ author: agent(message, 'author'), body: text(message, 'body') })),
  };
}

function addSubagent(source: Source, file: AgentFile): Package {
  const agent = readPackage(source, file);
  source.add({ type: 'subagent', ...agent, origin: startOf(file.path) });
  return agent;
}

function readTeam(source: Source, file: AgentFile, packages: Map<string, AgentFile>): void {
  const keys = source.keys(file);
  keys.skip('apiVersion', 'kind');
  const [metadata, spec] = [keys.map('metadata'), keys.map('spec')];
  const entries = spec.maps('agents');
  const members = file.derive(teamAgents).flatMap(({ manifest }, index) => {
    const entry = entries[index] as Keys;
    const own = manifest?.isAllowed ? packages.get(manifest.target) : undefined;
    entry.skip('name', 'path');
    const description = entry.string('description');
    if (!own) {
      source.lose(
        'dropped',
        entry.origin,
        'This agent is not converted: its path leads to no readable package of its own.',
      );
      return [];
    }
    packages.delete(own.path);
    const agent = addSubagent(source, own);
    if (description && description.value !== agent.description) {
      source.lose('dropped', description.origin, "The package's own description is used instead of this one.");
    }
    return agent.name;
  });
  const channels = spec.maps('channels');
  source.add({
    type: 'team',
    name: metadata.string('name')?.value || source.setup.name,
    origin: startOf(file.path),
    description: metadata.string('description')?.value ?? '',
    displayName: metadata.string('displayName'),
    members,
    channels: channels[0] && new Field(channels.map(readChannel), channels[0].origin, 'channels'),
  });
}

/** A package that stands alone is a whole setup, not a subagent of one. */
function readSetup(source: Source, file: AgentFile): void {
  const { name, origin, body } = readPackage(source, file);
  source.setup.name = name;
  if (origin)
    source.add({
      type: 'instructions',
      name: source.relative(origin.path),
      origin,
      purpose: 'project',
      folder: '',
      body,
    });
  const offset = file.entry('metadata')?.keyRange.start ?? 0;
  source.lose('dropped', { path: file.path, offset }, "The package's display name and description are not converted.");
}

/** A team that is asked for by its file brings its packages, which the selection then lacks. */
function packagesFor(source: Source, teams: readonly AgentFile[]): Map<string, AgentFile> {
  const packages = new Map(source.files('agent').map((file) => [file.path, file]));
  for (const team of teams) {
    for (const path of pathsOf(team, 'package')) {
      if (source.hasOpened(path.target) || !source.document(path.target, originOf(team, path))) continue;
      const file = source.project.agentFile(path.target, 'openteam/agent');
      if (file?.data.problems.length === 0) packages.set(path.target, file);
    }
  }
  return packages;
}

export function read(source: Source): void {
  const teams = source.files('team');
  const packages = packagesFor(source, teams);
  for (const team of teams) readTeam(source, team, packages);
  for (const file of packages.values()) {
    const standsAlone = teams.length === 0 && (packages.size === 1 || isInside(file.place.root, source.root));
    if (standsAlone) readSetup(source, file);
    else addSubagent(source, file);
  }
}
