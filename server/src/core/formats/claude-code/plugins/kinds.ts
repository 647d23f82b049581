import { isInside } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { Project } from '../../../project/project';
import type { Declaration } from '../../../project/symbols';
import { strictJson } from '../../../syntax/dialects';
import { isString, itemsOf, rangeInString } from '../../../syntax/tree';
import type { Adoption, FileKind, Place } from '../../format';
import { holderOf } from '../../places';
import { unlessCopiedWithSkill } from '../../shared/marketplaces';
import { placementOf } from '../skills/placement';
import { listedConfigFiles } from './config-kinds';
import { localSource, MANIFEST, MARKETPLACE, pluginAround, pluginPlace } from './plugin';

function at(ending: string): (path: string) => Place | undefined {
  return (path) => {
    const root = holderOf(path, ending);
    return root === undefined ? undefined : pluginPlace(root);
  };
}

/** Listed components count even in a folder that the search skips, such as build output that git ignores. */
function listedComponents(root: string, project: Project): Adoption[] {
  const plugin = pluginAround(root, project);
  if (plugin?.root !== root) return [];
  const listed = plugin.listed.map(({ path }) => path);
  return [...new Set(listed)]
    .filter((path) => path !== root && isInside(root, path))
    .flatMap((path) => (path.endsWith('.md') ? [path] : project.files.listDeep(path)))
    .flatMap((path) => {
      const found = path.endsWith('.md') ? placementOf(path, project) : undefined;
      return found?.plugin && found.kind !== 'misplaced'
        ? { path, kind: `claude-code/${found.kind}`, place: found.place }
        : [];
    });
}

function pluginName(file: AgentFile): Declaration[] {
  const node = file.node('name');
  return isString(node) ? [{ symbol: 'plugin', name: node.value, range: rangeInString(file.text, node) }] : [];
}

export const pluginKind: FileKind = {
  id: 'claude-code/plugin',
  role: 'plugin',
  extensions: ['.json'],
  locate: at(MANIFEST),
  dialect: strictJson,
  schema: 'claude-code/plugin',
  onSyntaxError: { severity: 'error', effect: 'Claude Code does not load the plugin' },
  declarations: pluginName,
  adoptions: (file) => [...listedComponents(file.place.root, file.project), ...listedConfigFiles(file)],
};

export const marketplaceKind: FileKind = {
  id: 'claude-code/marketplace',
  role: 'other',
  extensions: ['.json'],
  locate: unlessCopiedWithSkill(at(MARKETPLACE)),
  dialect: strictJson,
  schema: 'claude-code/marketplace',
  onSyntaxError: { severity: 'error', effect: 'Claude Code refuses the marketplace' },
  adoptions(file) {
    const roots = itemsOf(file.node('plugins')).flatMap(
      (entry) => localSource(file.data.root, entry, file.place.root) ?? [],
    );
    return [...new Set(roots)]
      .filter((root) => isInside(file.place.root, root))
      .flatMap((root) => listedComponents(root, file.project));
  },
};
