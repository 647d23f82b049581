import { basename, dirname } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Project } from '../../project/project';
import type { Declaration, SymbolKind } from '../../project/symbols';
import { plainText, yamlFile } from '../../syntax/dialects';
import { isString, nodeAt, rangeInString, type StringNode, stringAt } from '../../syntax/tree';
import type { Adoption, FileKind, Place } from '../format';
import {
  ADAPTER_KIND,
  AGENT_KIND,
  AGENT_NAME_FIELD,
  CHANNEL_NAME_FIELD,
  pathsOf,
  stringsIn,
  TEAM_KIND,
} from './manifest';

const MARK = /openteamformat|OpenAgent|OpenTeam/;
/** Still marks a manifest that does not parse. */
const API_LINE = /^\uFEFF?apiVersion:\s*["']?(\S+)/m;
/** Large, generated and never a manifest, so not worth opening. */
const LOCK_FILE = /[-.]lock\.ya?ml$/;

/** Which manifest a file is. Other tools use the same file names, so only `apiVersion` and `kind` decide. */
function manifestKind(path: string, project: Project): string | undefined {
  const document = LOCK_FILE.test(path) ? undefined : project.files.document(path);
  if (!document || !MARK.test(document.text)) return undefined;
  const { root, problems } = document.read(yamlFile);
  const apiVersion =
    stringAt(root, 'apiVersion') ??
    (root?.type === 'map' && problems.length === 0 ? '' : (API_LINE.exec(document.text)?.[1] ?? ''));
  const kind = stringAt(root, 'kind');
  const hasOwnGroup = /^open-?team/i.test(apiVersion);
  if (!hasOwnGroup && apiVersion.includes('/')) return undefined;
  if (kind === 'OpenAgent') return AGENT_KIND;
  if (kind === 'OpenTeam') return TEAM_KIND;
  if (!hasOwnGroup) return undefined;
  const isTeam = nodeAt(root, 'spec', 'agents') || /team/i.test(kind ?? basename(path));
  return isTeam ? TEAM_KIND : AGENT_KIND;
}

function placeOf(manifest: string): Place {
  return { root: dirname(manifest), scope: 'project', standing: 'own' };
}

function manifest(id: string, what: string): Omit<FileKind, 'role'> {
  const refusal = { severity: 'error', effect: `OpenTeam rejects the ${what}` } as const;
  return {
    id,
    extensions: ['.yaml', '.yml'],
    locate: (path, project) => (manifestKind(path, project) === id ? placeOf(path) : undefined),
    dialect: yamlFile,
    schema: id,
    onSyntaxError: refusal,
    onDuplicateKey: refusal,
  };
}

function declare(file: AgentFile, symbol: SymbolKind, node: StringNode): Declaration {
  return { symbol, name: node.value, range: rangeInString(file.text, node) };
}

/** Only a manifest that a team could use declares its agent, so a team need not open the others. */
function agentDeclarations(file: AgentFile): Declaration[] {
  const name = file.node('metadata', 'name');
  if (!isString(name) || file.data.problems.length > 0 || stringAt(file.data.root, 'kind') !== 'OpenAgent') return [];
  const { root } = file.place;
  const namesFolder = basename(root) === name.value && root !== file.project.root;
  return [{ ...declare(file, 'agent', name), carriedBy: namesFolder ? 'folder' : undefined }];
}

function teamDeclarations(file: AgentFile): Declaration[] {
  const local = (symbol: SymbolKind, field: readonly string[]): Declaration[] =>
    stringsIn(file.data.root, field).map((node) => ({ ...declare(file, symbol, node), within: file.path }));
  return [
    ...local('team', ['metadata', 'name']),
    ...local('team-agent', AGENT_NAME_FIELD),
    ...local('channel', CHANNEL_NAME_FIELD),
  ];
}

/** An adapter that is a link is reported in the manifest, and its text belongs to another file. */
function adoptAdapter(file: AgentFile): Adoption[] {
  return pathsOf(file, 'adapter')
    .filter(({ target }) => !file.project.files.entry(target)?.isLink)
    .map(({ target }) => ({ path: target, kind: ADAPTER_KIND, place: file.place }));
}

/** A package counts even where the search does not reach, such as in a folder that git ignores. */
function adoptPackages(file: AgentFile): Adoption[] {
  return pathsOf(file, 'package')
    .filter(({ target }) => /\.(?:ya?ml|json)$/i.test(target))
    .map(({ target }) => ({ path: target, kind: AGENT_KIND, place: placeOf(target) }));
}

export const kinds: readonly FileKind[] = [
  { ...manifest(AGENT_KIND, 'package'), role: 'agent', declarations: agentDeclarations, adoptions: adoptAdapter },
  { ...manifest(TEAM_KIND, 'team'), role: 'team', declarations: teamDeclarations, adoptions: adoptPackages },
  { id: ADAPTER_KIND, role: 'other', extensions: [], locate: () => undefined, dialect: plainText },
];
