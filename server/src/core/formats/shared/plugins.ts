// What the plugin manifests of several runtimes have in common.
import type { Assistant } from '../../features/assistant';
import { child, isInside, relative, resolve } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Project } from '../../project/project';
import { strictJson } from '../../syntax/dialects';
import type { Dialect } from '../../syntax/document';
import { rangeInString, type StringNode, stringsOf } from '../../syntax/tree';
import type { Adoption, FileKind, Locate, Place } from '../format';
import { named, onlyAt } from '../places';
import type { KindWithTraits } from './rules/traits';
import { unforgiving } from './unforgiving';

/** A path in a manifest, from the plugin's folder. */
export interface NamedPath {
  node: StringNode;
  /** A clause that says why the runtime passes over the path as it is written. */
  fault?: string;
  /** The spelling that works. */
  mended?: string;
}

export interface PluginKind extends KindWithTraits {
  namedPaths?(file: AgentFile): NamedPath[];
  /** A sentence on how an MCP server names a file of its plugin. */
  serverPathAdvice?: string;
}

export function pluginTraitsOf(kind: FileKind): PluginKind {
  return kind;
}

export const bareJson: Dialect = (document) => unforgiving(document.text, document.read(strictJson));

/** A `locate` for a manifest or a marketplace with a fixed name. */
export function manifestAt(ending: string, standing?: Place['standing']): Locate {
  const locate = named([ending], standing);
  return onlyAt(locate.landmarks, (path, project) => {
    const place = locate(path, project);
    return place && { ...place, scope: 'plugin' };
  });
}

/** Whether a `plugin.json` is in the Agent Plugins format, which several runtimes read. */
export function isPortableManifest(path: string, project: Project): boolean {
  return /"\$schema"\s*:\s*"https:\/\/agent-plugins\.org\//.test(project.files.document(path)?.text ?? '');
}

/** The plain paths under some keys, for a runtime that takes any spelling. */
export function pathsUnder(...keys: string[]): (file: AgentFile) => NamedPath[] {
  return (file) =>
    keys.flatMap((key) => stringsOf(file.node(key)).flatMap((node) => (/[*?{$:]/.test(node.value) ? [] : { node })));
}

/** In a folder that is also a Claude Code plugin, skills and servers serve both, while hooks and agents seldom can. */
function placeOfPart({ place, project }: AgentFile, path: string): Place {
  if (!project.files.isFolder(child(place.root, '.claude-plugin'))) return place;
  const rest = relative(place.root, path);
  if (/^(?:agents\/|hooks\/hooks\.json$)/.test(rest)) return { ...place, standing: 'guest', highestSeverity: 'info' };
  return /^(?:skills\/|\.mcp\.json$)/.test(rest) ? { ...place, standing: 'guest' } : place;
}

/** Those of the files that a manifest brings along. */
export function partsOf(manifest: AgentFile, kind: string, paths: readonly string[]): Adoption[] {
  return paths
    .filter((path) => isInside(manifest.place.root, path) && manifest.project.files.isFile(path))
    .map((path) => ({ path, kind, place: placeOfPart(manifest, path) }));
}

export function manifestLinks(...kinds: PluginKind[]): Assistant {
  return {
    kinds: kinds.map(({ id }) => id),
    references(file) {
      const base = file.place.root;
      return (pluginTraitsOf(file.kind).namedPaths?.(file) ?? [])
        .filter(({ fault }) => !fault)
        .map(({ node }) => ({
          type: 'path',
          range: rangeInString(file.text, node),
          target: resolve(base, node.value),
          base,
          baseMovesWithFile: true,
          relation: 'member',
        }));
    },
  };
}
