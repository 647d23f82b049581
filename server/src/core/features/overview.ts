import type { Role, Scope } from '../formats/format';
import { basename } from '../paths';
import type { Reading } from '../project/agent-file';
import type { RuntimeContext } from '../project/context';
import type { Project } from '../project/project';

export interface OverviewItem {
  path: string;
  shownPath: string;
  /** The format's name. */
  runtime: string;
  scope: Scope;
  group: Role;
  name: string;
  /** Absent where loading has no meaning, as for a team. */
  state?: 'loaded' | 'on demand' | 'shadowed' | 'never loaded';
  reason?: string;
  canRename: boolean;
}

type Standing = Pick<OverviewItem, 'state' | 'reason'>;

function standings(project: Project, { loaded, onDemand, skipped }: RuntimeContext): Map<string, Standing> {
  const entries: [string, Standing][] = [
    ...skipped.map(({ path, reason, shadowedBy }): [string, Standing] => [
      path,
      { state: shadowedBy ? 'shadowed' : 'never loaded', reason },
    ]),
    ...onDemand.map(({ path, reason }): [string, Standing] => [path, { state: 'on demand', reason }]),
    ...loaded.map(({ path, via }): [string, Standing] => [
      path,
      { state: 'loaded', reason: via && `imported by ${project.display(via.path)}` },
    ]),
  ];
  return new Map(entries);
}

function itemsOf(
  project: Project,
  path: string,
  { format, kind, place }: Reading,
  standing: Standing | undefined,
): OverviewItem[] {
  const shownPath = project.display(path);
  const base = { path, shownPath, runtime: format.name, scope: place.scope };
  const defined = project.definitionsIn(path).filter(({ runtime, isAlias }) => runtime === format.id && !isAlias);
  const canRename = project.isReported(path);
  const servers = defined
    .filter(({ symbol }) => symbol === 'mcp-server')
    .map(({ name }): OverviewItem => ({ ...base, group: 'mcp', name, canRename }));
  if (kind.role === 'mcp' && servers.length > 0) return servers;
  const own = defined.find(({ symbol }) => symbol === kind.role);
  const state: Standing | undefined = place.neverLoaded
    ? { state: 'never loaded', reason: place.neverLoaded }
    : standing;
  const name = own?.name ?? (kind.role === 'rule' ? basename(path) : shownPath);
  return [{ ...base, ...state, group: kind.role, name, canRename: canRename && own !== undefined }, ...servers];
}

/** Every agent file, once for each format that reads it, with what becomes of it when the runtime starts at the root. */
export function overview(project: Project): OverviewItem[] {
  const paths = project.paths().filter((path) => !project.config.ignores(project.relative(path)));
  const byFormat = new Map<string, [string, Reading][]>(project.formats.map(({ id }) => [id, []]));
  for (const path of paths)
    for (const reading of project.readings(path)) byFormat.get(reading.format.id)?.push([path, reading]);
  return project.formats.flatMap((format) => {
    const files = byFormat.get(format.id) ?? [];
    // The user's files for a runtime that this project does not use are no part of it.
    if (files.length === 0 || (format.isRuntime && !project.uses(format.id))) return [];
    const known = format.context && standings(project, format.context(project, { folder: project.root }));
    const standingOf = (path: string): Standing | undefined =>
      known?.get(path) ?? known?.get(project.files.unlinked(path));
    const items = files.flatMap(([path, reading]) => itemsOf(project, path, reading, standingOf(path)));
    return items.sort((a, b) => Number(a.scope !== 'project') - Number(b.scope !== 'project'));
  });
}
