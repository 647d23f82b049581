// Which files a conversion is about, and which runtime they belong to.
import { Refusal } from '../errors';
import type { Format, Role } from '../formats/format';
import { dirname, isInside } from '../paths';
import type { Reading } from '../project/agent-file';
import type { Project } from '../project/project';
import { listOf } from '../words';

export interface Candidate extends Reading {
  path: string;
}

/** One runtime's files at or below a path. */
export interface Selection {
  format: Format;
  /** What was asked for. */
  path: string;
  /** The folder that the setup serves. */
  root: string;
  files: Candidate[];
  /** Files that belong to a setup of its own further down. */
  nested: Candidate[];
  /** What every runtime would read there. */
  candidates: Candidate[];
  /** Other runtimes with files of their own there, if the format was inferred. */
  rivals: Format[];
}

/** Every reading, also by runtimes that the project does not use yet. */
export function candidatesIn(project: Project, path: string): Candidate[] {
  return (project.files.isFolder(path) ? project.candidatesBelow(path) : [path])
    .filter((file) => file === path || !project.config.ignores(project.relative(file)))
    .sort()
    .flatMap((file) => {
      const known = project.readings(file);
      const others = project.locate(file).filter(({ kind }) => !known.some((reading) => reading.kind === kind));
      return [...known, ...others]
        .filter(({ format, place }) => place.scope !== 'plugin' || format.converter?.readsPlugins)
        .map(({ format, kind, place }) => ({ format, kind, place, path: file }));
    });
}

export function owns({ place }: Candidate): boolean {
  return place.standing === 'own' && place.scope !== 'collection';
}

/** Leaves out what may be earlier output, so that a second run reads the same source. A plugin or a collection never is. */
function withoutOutput(files: Candidate[], path: string, target: Format | undefined): Candidate[] {
  const isToInstall = ({ place }: Candidate): boolean =>
    place.scope === 'collection' || (place.scope === 'plugin' && isInside(place.root, path));
  const ofTarget = files.filter((file) => file.format === target && !isToInstall(file));
  const owned = new Set(ofTarget.filter(owns).map((file) => file.path));
  const packages = new Set(ofTarget.filter(({ kind }) => kind.role === 'agent').map(({ place }) => place.root));
  const readings = new Set(ofTarget);
  return files.filter((file) => !readings.has(file) && !owned.has(file.path) && !packages.has(file.place.root));
}

/** The format that leaves the fewest files behind; of equals, one that owns them. */
function widestOf(formats: readonly Format[], files: Candidate[]): Format | undefined {
  const scores = new Map<Format, number>();
  for (const file of files) scores.set(file.format, (scores.get(file.format) ?? 0) + (owns(file) ? 1.0001 : 1));
  return formats.filter((each) => scores.has(each)).sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0))[0];
}

function inferFormat(project: Project, path: string, candidates: Candidate[], target?: Format): Format {
  const readable = candidates.filter(({ format, place }) => format.converter?.read && !place.neverLoaded);
  const others = withoutOutput(readable, path, target);
  // A package holds files of the runtimes that it is made for, so its manifest decides.
  const manifest = others.find(
    ({ kind, path: file }) => ['team', 'agent'].includes(kind.role) && dirname(file) === path,
  );
  const runtime = project.formats.find(
    (each) => each.isRuntime && others.some((file) => file.format === each && owns(file)),
  );
  // A place that the target shares may hold earlier output too, so a format with files elsewhere comes first.
  const shared = new Set(
    readable
      .filter(({ format, place }) => format === target && place.standing === 'shared' && place.scope !== 'collection')
      .map((file) => file.path),
  );
  const elsewhere = project.formats.filter((each) =>
    others.some((file) => file.format === each && !shared.has(file.path)),
  );
  const isOnlyOwner = !others.some(owns) && readable.some((file) => file.format === target && owns(file));
  const preferred = others.find((file) => file.format.id === target?.converter?.preferredSource);
  const format =
    manifest?.format ??
    preferred?.format ??
    runtime ??
    widestOf(elsewhere, others) ??
    (isOnlyOwner ? target : undefined) ??
    widestOf(project.formats, others) ??
    widestOf(project.formats, readable);
  if (format) return format;
  const where = path === project.root ? 'this project' : project.display(path);
  throw new Refusal(`No agent files were found in ${where}.`);
}

const COMPONENTS: readonly Role[] = ['skill', 'command', 'subagent'];
const CONFIGURATION: readonly Role[] = ['settings', 'hooks', 'mcp', 'plugin', 'output-style'];

/** Whether the file serves one setup only, unlike instructions, which can apply to a subfolder. */
function isPart({ kind }: Candidate): boolean {
  return COMPONENTS.includes(kind.role) || CONFIGURATION.includes(kind.role);
}

export function select(
  project: Project,
  path: string,
  from: Format | undefined,
  target?: Format,
  copies?: ReadonlySet<string>,
): Selection {
  const candidates = candidatesIn(project, path).filter((file) => !copies?.has(file.path));
  const format = from ?? inferFormat(project, path, candidates, target);
  const own = candidates.filter((candidate) => candidate.format === format);
  if (own.length === 0) {
    const owners = new Set(candidates.filter(({ place }) => place.standing === 'own').map((each) => each.format.name));
    const hint = owners.size > 0 ? ` There are files of ${listOf([...owners], 'and')}.` : '';
    throw new Refusal(`No ${format.name} files were found in ${project.display(path)}.${hint}`);
  }
  const loaded = own.filter(({ place }) => !place.neverLoaded && place.scope !== 'collection');
  const roots = [...new Set(loaded.map(({ place }) => place.root))];
  const around = own.find(({ place }) => isInside(place.root, path))?.place.root;
  const root = around ?? (roots.length === 1 && loaded.some(isPart) ? (roots[0] as string) : path);
  const isAtTop = ({ place }: Candidate): boolean => place.scope !== 'collection' && isInside(place.root, root);
  // A folder that only collects skills or plugins, such as a marketplace, is converted as a whole.
  const collects = !loaded.some((file) => isAtTop(file) && COMPONENTS.includes(file.kind.role));
  // Whatever a package further down holds for this runtime, its instructions too, serves that package.
  const packages = new Set(
    candidates
      .filter((each) => each.kind.role === 'agent' && each.format !== format && !isAtTop(each))
      .map(({ place }) => place.root),
  );
  const servesTargetFolder = ({ place }: Candidate): boolean =>
    target !== format && (target?.folders ?? []).some((folder) => isInside(`${root}/${folder}`, place.root));
  const isNested = (file: Candidate): boolean =>
    servesTargetFolder(file) ||
    packages.has(file.place.root) ||
    (isPart(file) && !isAtTop(file) && !(collects && ['plugin', 'collection'].includes(file.place.scope)));
  const isRival = (each: Format): boolean =>
    !from &&
    each.isRuntime &&
    each !== format &&
    each !== target &&
    candidates.some((file) => file.format === each && owns(file));
  return {
    format,
    path,
    root,
    candidates,
    rivals: project.formats.filter(isRival),
    files: own.filter((file) => !isNested(file)),
    nested: own.filter(isNested),
  };
}
