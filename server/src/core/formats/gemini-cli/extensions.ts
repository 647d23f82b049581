// An extension's manifest, and the files that come with it.
import { child, extension, isAbsolute } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import { stringsOf } from '../../syntax/tree';
import type { Adoption } from '../format';
import { below, onlyAt } from '../places';
import { bareJson, manifestAt, type NamedPath, type PluginKind, partsOf } from '../shared/plugins';
import { SKILL_FILE } from '../skill-places';

function contextPaths(file: AgentFile): NamedPath[] {
  return stringsOf(file.node('contextFileName'))
    .filter(({ value }) => value !== '')
    .map((node) => {
      const inner = /^\$\{extensionPath\}(?:\/|\$\{\/\})([^$"\\]+)$/.exec(node.value)?.[1];
      if (inner || isAbsolute(node.value)) return { node, fault: 'it may not be absolute', mended: inner };
      return { node, fault: node.value.includes('..') ? 'it may not hold ".."' : undefined };
    });
}

function parts(file: AgentFile): Adoption[] {
  const { files } = file.project;
  const at = (name: string): string => child(file.place.root, name);
  const within = (folder: string): string[] => files.list(at(folder)).map(({ name }) => at(`${folder}/${name}`));
  const isToml = (path: string): boolean => extension(path) === '.toml';
  const isAgent = (path: string): boolean => extension(path) === '.md' && !/\/(?:_[^/]*|readme\.md)$/i.test(path);
  return [
    ...partsOf(
      file,
      'gemini-cli/skill',
      within('skills').map((folder) => child(folder, SKILL_FILE)),
    ),
    ...partsOf(file, 'gemini-cli/command', files.listDeep(at('commands')).filter(isToml)),
    ...partsOf(file, 'gemini-cli/subagent', within('agents').filter(isAgent)),
    ...partsOf(file, 'gemini-cli/policy', within('policies').filter(isToml)),
    ...partsOf(file, extensionHooks.id, [at('hooks/hooks.json')]),
  ];
}

const locateManifest = manifestAt('gemini-extension.json');

export const manifest: PluginKind = {
  id: 'gemini-cli/extension',
  role: 'plugin',
  extensions: ['.json'],
  locate: onlyAt(locateManifest.landmarks, (path, project) => {
    const place = locateManifest(path, project);
    const holder = below(path, '.gemini/extensions')?.root;
    if (!place || holder === undefined || holder === project.host.home) return place;
    // It may be kept there to be installed.
    const neverLoaded = 'an extension in a project counts only after "gemini extensions link"';
    return { ...place, highestSeverity: 'info', neverLoaded };
  }),
  dialect: bareJson,
  schema: 'gemini-cli/extension',
  onSyntaxError: { severity: 'error', effect: 'Gemini CLI skips the extension' },
  adoptions: parts,
  namedPaths: contextPaths,
  servers: { key: 'mcpServers' },
  serverPathAdvice: 'Start the path with ${extensionPath}.',
};

export const extensionHooks: PluginKind = {
  id: 'gemini-cli/extension-hooks',
  role: 'hooks',
  extensions: [],
  locate: () => undefined,
  dialect: bareJson,
  schema: 'gemini-cli/extension-hooks',
  onSyntaxError: { severity: 'warning', effect: 'Gemini CLI runs no hook of this file' },
  hasHooks: true,
};
