// What the two manifests hold, read once for declarations, references, rules and conversion.
import { dirname, resolve } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import { type DataNode, type DataPath, isString, itemsOf, nodeAt, type StringNode } from '../../syntax/tree';

export const AGENT_KIND = 'openteam/agent';
export const TEAM_KIND = 'openteam/team';
export const ADAPTER_KIND = 'openteam/claude-adapter';

export const API_VERSION = 'openteamformat.org/v1alpha1';
export const AGENT_PREFIX = 'agent:';
export const INSTRUCTIONS = 'AGENTS.md';
export const SKILL_ROOT = '.agents/skills';

export const NAME = /^[a-z0-9][a-z0-9-]*$/;

/** Where each kind of path is written; `*` stands for every item of a list. */
const PATH_FIELDS = {
  instruction: ['spec', 'instruction', 'file'],
  adapter: ['spec', 'runtimeAdapters', 'claude', 'instructionFile'],
  'skills-link': ['spec', 'runtimeAdapters', 'claude', 'skillsDir'],
  'skill-root': ['spec', 'skills', 'dirs', '*'],
  'old-skill-root': ['spec', 'skills', 'dir'],
  'old-skill': ['spec', 'skills', 'items', '*', 'file'],
  package: ['spec', 'agents', '*', 'path'],
} as const;

export type PathRole = keyof typeof PATH_FIELDS;

export const AGENT_NAME_FIELD = ['spec', 'agents', '*', 'name'] as const;
export const CHANNEL_NAME_FIELD = ['spec', 'channels', '*', 'name'] as const;
export const AGENT_REF_FIELDS = [
  ['spec', 'channels', '*', 'members', '*', 'ref'],
  ['spec', 'channels', '*', 'initialMessages', '*', 'author'],
] as const;

export function stringsIn(root: DataNode | undefined, field: readonly string[]): StringNode[] {
  const step = (nodes: (DataNode | undefined)[], key: string): (DataNode | undefined)[] =>
    nodes.flatMap((node) => (key === '*' ? itemsOf(node) : nodeAt(node, key)));
  return field.reduce(step, [root]).filter(isString);
}

export function isField(path: DataPath, field: readonly string[]): boolean {
  return (
    path.length === field.length && path.every((step, at) => field[at] === (typeof step === 'number' ? '*' : step))
  );
}

export function pathRoleAt(path: DataPath): PathRole | undefined {
  return (Object.keys(PATH_FIELDS) as PathRole[]).find((role) => isField(path, PATH_FIELDS[role]));
}

export interface ManifestPath {
  role: PathRole;
  node: StringNode;
  target: string;
  /** False for a spelling that the format refuses wherever it leads. */
  isAllowed: boolean;
}

function toManifestPath(file: AgentFile, role: PathRole, node: StringNode): ManifestPath {
  const isAllowed = !/^(?:\/|[A-Za-z]:)/.test(node.value) && !node.value.split('/').includes('..');
  return { role, node, target: resolve(dirname(file.path), node.value), isAllowed };
}

export function manifestPaths(file: AgentFile): ManifestPath[] {
  const roles = (Object.keys(PATH_FIELDS) as PathRole[]).filter(
    (role) => (role === 'package') === (file.kind.id === TEAM_KIND),
  );
  return roles.flatMap((role) =>
    stringsIn(file.data.root, PATH_FIELDS[role])
      .filter(({ value }) => value !== '')
      .map((node) => toManifestPath(file, role, node)),
  );
}

/** The allowed paths with one of the roles. */
export function pathsOf(file: AgentFile, ...roles: PathRole[]): ManifestPath[] {
  return file.derive(manifestPaths).filter(({ role, isAllowed }) => isAllowed && roles.includes(role));
}

export interface TeamAgent {
  entry: DataNode;
  name: StringNode | undefined;
  manifest: ManifestPath | undefined;
}

export function teamAgents(file: AgentFile): TeamAgent[] {
  return itemsOf(file.node('spec', 'agents')).map((entry) => {
    const [name, path] = [nodeAt(entry, 'name'), nodeAt(entry, 'path')];
    return {
      entry,
      name: isString(name) ? name : undefined,
      manifest: isString(path) && path.value ? toManifestPath(file, 'package', path) : undefined,
    };
  });
}

export function agentRefs(file: AgentFile): StringNode[] {
  return AGENT_REF_FIELDS.flatMap((field) => stringsIn(file.data.root, field));
}

/** The start of a message about a fault that fails validation. */
export function rejection(file: AgentFile): string {
  return `OpenTeam rejects the ${file.kind.id === TEAM_KIND ? 'team' : 'package'}`;
}
