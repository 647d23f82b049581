// Gathers what the settings files say about permissions.
import { dirname } from '../../../paths';
import type { Folders, Mode, Policy } from '../../../permissions/policy';
import type { Project } from '../../../project/project';
import { type DataPath, itemsOf, nodeAt, plainValue, stringsOf } from '../../../syntax/tree';
import { userFolder } from '../folders';
import { liveKeys } from '../frontmatter';
import { type SettingsSource, settingsSources } from '../settings/sources';
import { type Site, settingsSites } from './sites';

const MODES: readonly unknown[] = ['default', 'acceptEdits', 'dontAsk', 'plan', 'bypassPermissions', 'auto'];
/** With one of these keys a skill needs approval. */
const POWERFUL_KEYS = ['allowed-tools', 'disallowed-tools', 'disallowedTools', 'hooks'];

export function sitesOfSource({ path, scope, document }: SettingsSource, project: Project, folder: string): Site[] {
  if (scope === 'user') return settingsSites(document, { path, scope, base: userFolder(project.host) });
  const base = scope === 'managed' ? dirname(path) : folder;
  return settingsSites(document, { path, scope, base });
}

export function foldersOf(sources: readonly SettingsSource[], project: Project, start: string): Folders {
  const written = sources.flatMap(({ root }) => stringsOf(nodeAt(root, 'permissions', 'additionalDirectories')));
  return { start, home: project.host.home, extra: written.map(({ value }) => project.absolute(value, start)) };
}

/** The values that the sources give to a key, the strongest last. */
function valuesOf(sources: readonly SettingsSource[], ...path: DataPath): unknown[] {
  return sources.map(({ root }) => plainValue(nodeAt(root, ...path))).filter((value) => value !== undefined);
}

function modeOf(sources: readonly SettingsSource[]): Mode {
  const isOff = (...path: DataPath): boolean => valuesOf(sources, ...path).includes('disable');
  const modes = sources.flatMap((source) => {
    const [mode] = valuesOf([source], 'permissions', 'defaultMode');
    const isFromProject = source.scope === 'project' || source.scope === 'local';
    return mode === undefined || (isFromProject && (mode === 'bypassPermissions' || mode === 'auto')) ? [] : [mode];
  });
  const mode = modes.at(-1);
  if (mode === 'bypassPermissions' && isOff('permissions', 'disableBypassPermissionsMode')) return 'default';
  if (mode === 'auto' && (isOff('permissions', 'disableAutoMode') || isOff('disableAutoMode'))) return 'default';
  return MODES.includes(mode) ? (mode as Mode) : 'default';
}

function skillAsks(project: Project, folder: string, name: string): boolean | undefined {
  const found = project
    .definitionsNamed(name)
    .filter(
      (each) =>
        each.runtime === 'claude-code' && /^(skill|command)$/.test(each.symbol) && project.isVisible(each, folder),
    );
  const { path } = found.find(({ scope }) => scope === 'user') ?? found[0] ?? {};
  const file =
    path === undefined ? undefined : project.agentFiles(path).find(({ format }) => format.id === 'claude-code');
  if (!file) return undefined;
  return POWERFUL_KEYS.some((key) => {
    const node = liveKeys(file) ? file.node(key) : undefined;
    return node?.type === 'map'
      ? node.entries.length > 0
      : itemsOf(node).length > 0 || (node?.type === 'scalar' && !!node.value);
  });
}

/** What decides calls when Claude Code starts in `folder`. */
export function policyAt(project: Project, folder: string): Policy {
  const sources = settingsSources(project, folder).filter(({ isVoid }) => !isVoid);
  const personal = sources.filter(({ scope }) => scope !== 'project');
  const isOnlyManaged = valuesOf(
    sources.filter(({ scope }) => scope === 'managed'),
    'allowManagedPermissionRulesOnly',
  ).includes(true);
  return {
    rules: sources
      .filter(({ scope }) => !isOnlyManaged || scope === 'managed')
      .flatMap((source) => sitesOfSource(source, project, folder)),
    folders: foldersOf(sources, project, folder),
    mode: modeOf(sources),
    denyInsteadOfPrompting:
      valuesOf(
        personal.filter(({ scope }) => scope !== 'local'),
        'permissions',
        'denyInsteadOfPrompting',
      ).at(-1) === true,
    blocksReadsOutside: valuesOf(sources, 'permissions', 'blockReadsOutsideWorkingDirectories').includes(true),
    blocksWritesOutside: valuesOf(sources, 'permissions', 'blockWritesOutsideWorkingDirectories').includes(true),
    promptsDuringPlan: valuesOf(personal, 'useAutoModeDuringPlan').includes(false),
    skillAsks: (name) => skillAsks(project, folder, name),
  };
}
