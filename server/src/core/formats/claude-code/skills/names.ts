import { dirname, relative, stem } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { Declaration, SymbolKind } from '../../../project/symbols';
import { isString, rangeInString } from '../../../syntax/tree';
import { isSkillFile, skillFolderName, skillNamedByFolder } from '../../skill-places';
import { liveKeys } from '../frontmatter';
import { placementOf } from './placement';

/** The folders between the component's top folder and `path`, as the start of a name. */
function groupOf(file: AgentFile, path: string): string {
  const top = placementOf(file.path, file.project)?.top ?? dirname(path);
  return relative(top, path)
    .replace(/(?<![^/])[^/]*$/, '')
    .replaceAll('/', ':');
}

/** In a plugin the bare name serves the plugin's own files, and `plugin:name` serves everyone. */
function withPluginPrefix(file: AgentFile, declarations: Declaration[], group = ''): Declaration[] {
  const plugin = placementOf(file.path, file.project)?.plugin;
  if (!plugin) return declarations;
  return [
    ...declarations.map((each) => ({ ...each, within: file.place.root })),
    ...declarations.map(({ symbol, name }) => ({ symbol, name: `${plugin}:${group}${name}`, isAlias: true })),
  ];
}

function nameKey(file: AgentFile, symbol: SymbolKind): Declaration | undefined {
  const node = liveKeys(file) && file.node('name');
  if (!isString(node) || node.value === '') return undefined;
  const isFileName = node.value === stem(file.path);
  return { symbol, name: node.value, range: rangeInString(file.text, node), ...(isFileName && { carriedBy: 'file' }) };
}

export function skillNames(file: AgentFile): Declaration[] {
  const names = skillNamedByFolder(file);
  return withPluginPrefix(file, liveKeys(file) ? names : names.slice(0, 1));
}

export function commandNames(file: AgentFile): Declaration[] {
  const isFolder = isSkillFile(file.path);
  const group = groupOf(file, isFolder ? dirname(file.path) : file.path);
  const name = group + (isFolder ? skillFolderName(file.path) : stem(file.path));
  return withPluginPrefix(file, [
    { symbol: 'command', name, ...(!group && { carriedBy: isFolder ? 'folder' : 'file' }) },
  ]);
}

export function subagentNames(file: AgentFile): Declaration[] {
  const declared = nameKey(file, 'subagent');
  return declared ? [declared] : [];
}

/** For kinds that fall back on the name of the file. */
export function namedByKeyOrFile(symbol: SymbolKind): (file: AgentFile) => Declaration[] {
  return (file) => {
    const declared = nameKey(file, symbol) ?? { symbol, name: stem(file.path), carriedBy: 'file' };
    return withPluginPrefix(file, [declared], symbol === 'subagent' ? groupOf(file, file.path) : '');
  };
}
